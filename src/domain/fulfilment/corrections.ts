// What staff put right in an order. Each returns the changed order, or refuses.
import type { Customer } from '../customers/customer.stored.ts';
import { withHistoryEntry, type Attribution } from '../history.ts';
import type { Order } from '../orders/order.stored.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { isSame } from '../same.ts';
import { requireUnchanged } from '../stale-edits.ts';
import { queueMail } from '../orders/queued-mail.ts';

/** A new e-mail address gets a new link, since the old one went to somebody else. */
export function correctCustomer(
  order: Order,
  { was, ...customer }: Customer & { was?: unknown },
  freshToken: string,
  act: Attribution,
): Order {
  if (isSame(customer, order.customer)) return order;
  requireUnchanged('the address', { seen: was, current: order.customer });
  const isNewEmail = customer.email !== order.customer?.email;
  const access = isNewEmail && { token: freshToken, emailCorrected: true };
  const flags = order.flags.filter((flag) => flag !== 'no_address');
  // Given another address than the shop's, a pick-up becomes a parcel.
  const isNowShipped = isPickUp(order) && !isSame(customer.address, order.customer?.address);
  const way = isNowShipped && { delivery: { ...order.delivery, rate: null }, readyAt: null };
  const corrected = withHistoryEntry(
    { ...order, ...access, ...way, customer, flags },
    act,
    'Address corrected',
  );
  return isNewEmail ? queueMail(corrected, { kind: 'confirmation' }) : corrected;
}

export function changeNote(
  order: Order,
  { was, note }: { note: string; was?: unknown },
  act: Attribution,
): Order {
  if (note === order.note) return order;
  requireUnchanged('the note', { seen: was, current: order.note });
  return { ...order, note, noteBy: act.by };
}

export function clearFlags(order: Order, act: Attribution): Order {
  const flags = order.flags.filter((flag) => flag === 'no_address');
  return flags.length === order.flags.length
    ? order
    : withHistoryEntry({ ...order, flags }, act, 'Marked as dealt with');
}
