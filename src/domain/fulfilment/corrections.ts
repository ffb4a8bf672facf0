// Corrections that staff make to an order. Each function returns the changed order or throws a refusal. `was`
// is the value that staff saw, so that a colleague's newer change is not overwritten.
import type { Customer } from '../customers/customer.stored.ts';
import { withHistoryEntry, type Attribution } from '../history.ts';
import type { Order } from '../orders/order.stored.ts';
import { isPickUp } from '../pricing/delivery.ts';
import { isSame } from '../same.ts';
import { requireUnchanged } from '../stale-edits.ts';
import { queueMail } from '../orders/queued-mail.ts';

/**
 * Changes the order's name, e-mail or address. A new e-mail address gets a new confirmation and a new link to
 * the order (`freshToken`), since the old link went to somebody else.
 */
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
  // A pick-up order has the shop's own address. Given any other address, it becomes an order to ship.
  const isNowShipped = isPickUp(order) && !isSame(customer.address, order.customer?.address);
  const deliveryChange = isNowShipped && { delivery: { ...order.delivery, rate: null }, readyAt: null };
  const corrected = withHistoryEntry(
    { ...order, ...access, ...deliveryChange, customer, flags },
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

/** Clears the order's warning flags, except 'no_address', which only adding an address clears. */
export function clearFlags(order: Order, act: Attribution): Order {
  const flags = order.flags.filter((flag) => flag === 'no_address');
  return flags.length === order.flags.length
    ? order
    : withHistoryEntry({ ...order, flags }, act, 'Marked as dealt with');
}
