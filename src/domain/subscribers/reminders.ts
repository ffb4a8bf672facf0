// Rules for the two reminder e-mails to shoppers who ticked the checkout's marketing opt-in box: one about an
// abandoned checkout, and one that asks for a review.
import { DAY, HOUR } from '../dates.ts';
import type { Subscriber, Subscribers } from './subscriber.stored.ts';
import { hasLapsed, withoutLapsed, type SignUpRequest } from './subscribers.ts';

export const USUAL_REMINDERS = {
  checkout: {
    subject: 'You left something in your bag',
    text: 'It is still in stock, if you would like it.',
  },
  review: { subject: 'How is your order?', text: 'If you have a minute, tell others how it fits and wears.' },
};

export type ReminderKind = keyof typeof USUAL_REMINDERS;

export const REMIND_AFTER: Record<ReminderKind, number> = { checkout: 4 * HOUR, review: 3 * DAY };

/** Anybody can type another person's address, so an address gets at most one reminder of a kind in this time. */
const QUIET_FOR = 14 * DAY;

/** Adds an unconfirmed subscriber, unless the list knows the address. Somebody who has left stays off it. */
export function withUnconfirmed(list: Subscribers, id: string, request: SignUpRequest): Subscribers {
  const kept = withoutLapsed(list, request.askedAt);
  if (kept[id]?.subscriber || kept[id]?.hasLeft) return list;
  return { ...kept, [id]: { hasLeft: false, mailedAt: [], subscriber: { ...request, confirmedAt: null } } };
}

export interface Reminder {
  kind: ReminderKind;
  subscriberId: string;
  /**
   * When the opt-in box was ticked (for a checkout reminder) or the order was first delivered (for a review
   * request). If a reminder of the same kind has been sent since then, this one is not sent.
   */
  since: number;
}

/** The subscriber, if they may be sent the reminder now. `leftAt` is when they last unsubscribed, if they ever did. */
export function mayRemind(
  list: Subscribers,
  { kind, subscriberId, since }: Reminder,
  leftAt: number | null,
  now: number,
): Subscriber | null {
  const { subscriber, hasLeft, mailedAt = [], remindedAt } = list[subscriberId] ?? {};
  if (!subscriber || hasLeft || (leftAt ?? 0) > (subscriber.confirmedAt ?? 0)) return null;
  // Ticking the box adds an unconfirmed subscriber, but the confirmation e-mail is sent only if the box is still
  // ticked when the shopper presses Pay. So an entry in `mailedAt` shows that it was.
  const hasTickedAtPay =
    subscriber.source === 'checkout' && mailedAt.length > 0 && !hasLapsed(subscriber, now);
  // A checkout reminder needs no further proof of consent, because unticking the box cancels it.
  const hasAgreed = kind === 'checkout' || subscriber.confirmedAt || hasTickedAtPay;
  const wasReminded = (remindedAt?.[kind] ?? 0) > Math.min(since, now - QUIET_FOR);
  return hasAgreed && !wasReminded ? subscriber : null;
}

export function withRemindedAt(list: Subscribers, id: string, kind: ReminderKind, at: number): Subscribers {
  const entry = list[id];
  return entry ? { ...list, [id]: { ...entry, remindedAt: { ...entry.remindedAt, [kind]: at } } } : list;
}
