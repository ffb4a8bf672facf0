import { DAY } from '../dates.ts';
import type { Subscriber, Subscribers } from './subscriber.stored.ts';

/** What people agree to, beside each form. */
export const CONSENT = 'E-mail me about new drops';

export const IMPORTED_AT_ONCE = 2000;

/** A link to confirm by works this long. Then an address that never confirmed is forgotten. */
const PENDING_FOR = 30 * DAY;
/** However often the form is sent: one mail a day, and three in that time. */
const MAX_MAILS = 3;

export type Asking = Pick<Subscriber, 'email' | 'token' | 'source' | 'askedAt'>;

/** With `toMail` set if a link to confirm by is due. */
export function signUp(
  list: Subscribers,
  id: string,
  asking: Asking,
): { list: Subscribers; toMail: Subscriber | null } {
  const now = asking.askedAt;
  const kept = withoutLapsed(list, now);
  const { subscriber: known = null, mailedAt: all = [], hasLeft = false } = kept[id] ?? {};
  const mailedAt = all.filter((at) => at > now - PENDING_FOR);
  if (known?.confirmedAt || mailedAt.length >= MAX_MAILS || mailedAt.some((at) => at > now - DAY))
    return { list: kept, toMail: null };
  const subscriber = {
    ...asking,
    token: known?.email === asking.email ? known.token : asking.token,
    confirmedAt: null,
  };
  return {
    list: { ...kept, [id]: { subscriber, hasLeft, mailedAt: [...mailedAt, now] } },
    toMail: subscriber,
  };
}

export function withoutLapsed(list: Subscribers, now: number): Subscribers {
  const kept = Object.entries(list).flatMap(([id, entry]) => {
    const { subscriber, hasLeft } = entry;
    if (!subscriber || subscriber.confirmedAt || subscriber.askedAt > now - PENDING_FOR) return [[id, entry]];
    return hasLeft ? [[id, { ...entry, subscriber: null }]] : [];
  });
  return Object.fromEntries(kept);
}
