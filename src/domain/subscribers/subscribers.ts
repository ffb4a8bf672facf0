import { DAY } from '../dates.ts';
import type { Subscriber, Subscribers } from './subscriber.stored.ts';

/** The consent wording that is shown beside each sign-up form. */
export const CONSENT = 'E-mail me about new drops';

/** The most e-mail addresses in one import request. */
export const IMPORTED_AT_ONCE = 2000;

/** How long a confirmation link works. After that, an address that never confirmed is forgotten. */
const PENDING_FOR = 30 * DAY;
/** The most confirmation e-mails to one address within `PENDING_FOR`. There is also at most one a day. */
const MAX_MAILS = 3;

export type SignUpRequest = Pick<Subscriber, 'email' | 'token' | 'source' | 'askedAt'>;

/**
 * Adds an unconfirmed subscriber to the list under `id`, the hash of the e-mail address. `toMail` is the
 * subscriber if a confirmation e-mail should be sent, or else null.
 */
export function signUp(
  list: Subscribers,
  id: string,
  request: SignUpRequest,
): { list: Subscribers; toMail: Subscriber | null } {
  const now = request.askedAt;
  const kept = withoutLapsed(list, now);
  const { subscriber: known = null, mailedAt: all = [], hasLeft = false } = kept[id] ?? {};
  const mailedAt = all.filter((at) => at > now - PENDING_FOR);
  const isRateLimited = mailedAt.length >= MAX_MAILS || mailedAt.some((at) => at > now - DAY);
  if (known?.confirmedAt || isRateLimited) return { list: kept, toMail: null };
  const subscriber = {
    ...request,
    token: known?.email === request.email ? known.token : request.token,
    confirmedAt: null,
  };
  return {
    list: { ...kept, [id]: { ...kept[id], subscriber, hasLeft, mailedAt: [...mailedAt, now] } },
    toMail: subscriber,
  };
}

/** Whether a sign-up was not confirmed in time. */
export function hasLapsed({ confirmedAt, askedAt }: Subscriber, now: number): boolean {
  return !confirmedAt && askedAt <= now - PENDING_FOR;
}

/**
 * The list without the sign-ups that were not confirmed in time. A record of unsubscribing is kept. So is anyone
 * who was sent a reminder e-mail in the last 30 days, because by law its unsubscribe link must work for that long.
 */
export function withoutLapsed(list: Subscribers, now: number): Subscribers {
  const kept = Object.entries(list).flatMap(([id, entry]) => {
    const { subscriber, hasLeft, remindedAt = {} } = entry;
    const wasRemindedLately = Object.values(remindedAt).some((at) => at > now - PENDING_FOR);
    if (!subscriber || !hasLapsed(subscriber, now) || wasRemindedLately) return [[id, entry]];
    return hasLeft ? [[id, { ...entry, subscriber: null }]] : [];
  });
  return Object.fromEntries(kept);
}

/**
 * The list with this person marked as unsubscribed. If they had confirmed, their record of confirmation e-mails is
 * cleared, so that the rate limit does not stop them from signing up again at once.
 */
export function withoutSubscriber(list: Subscribers, id: string): Subscribers {
  const entry = list[id];
  return entry?.subscriber
    ? {
        ...list,
        [id]: {
          subscriber: null,
          hasLeft: true,
          mailedAt: entry.subscriber.confirmedAt ? [] : entry.mailedAt,
        },
      }
    : list;
}
