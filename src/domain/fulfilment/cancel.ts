import { type Attribution, withHistoryEntry } from '../history.ts';
import { describeItems } from '../orders/item-words.ts';
import { withStatus } from '../orders/order-status.ts';
import type { Order } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import { linesIn, unitsByLine, unitsToShip, waitsForReturn } from '../orders/units.ts';
import { notAllowed } from '../refusal.ts';
import { giveUp, planRestock, takenFromShelf } from './restock.ts';
import { queueMail } from '../orders/queued-mail.ts';

/**
 * Cancels every unit of the order that has not shipped. No money moves: staff may refund the units
 * separately.
 */
export function cancel(order: Order, restock: boolean, act: Attribution): Order {
  const lines = unitsByLine(order, unitsToShip);
  if (lines.length === 0) {
    // A repeat of the last cancellation changes nothing.
    if (order.cancellations.at(-1)?.restock === restock) return order;
    notAllowed('Nothing of this order is waiting to ship, so there is nothing to cancel.');
  }
  requireSettled(order);
  if (waitsForReturn(order))
    notAllowed('A replacement is set aside for this order. Call that exchange off first.');

  const cancellations = [...order.cancellations, { restock, lines }];
  const planned = planRestock(order, {
    id: `cancellation.${cancellations.length}`,
    by: act.by,
    why: `Cancelled in ${order.number}`,
    units: restock ? linesIn(order, takenFromShelf(order, lines)) : [],
  });
  const cancelled = withStatus(giveUp({ ...planned, cancellations }, lines, false, act.at));
  const text = `Cancelled ${describeItems(linesIn(order, lines))}, ${restock ? 'back' : 'not back'} in stock`;
  return queueMail(withHistoryEntry(cancelled, act, text), {
    kind: 'cancelled',
    position: order.cancellations.length,
  });
}
