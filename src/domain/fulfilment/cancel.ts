import { type Attribution, withHistoryEntry } from '../history.ts';
import { describeItems } from '../orders/item-words.ts';
import { isCancelledOrRefunded, withStatus } from '../orders/order-status.ts';
import type { Order } from '../orders/order.stored.ts';
import { requireSettled } from '../orders/order.ts';
import {
  isOpenReturn,
  linesIn,
  unitsBack,
  unitsByLine,
  unitsShipped,
  unitsToShip,
  waitsForReturn,
} from '../orders/units.ts';
import { notAllowed } from '../refusal.ts';
import { giveUp, isUndone, planRestock, releasedUnits, withCodeGivenBack } from './restock.ts';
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
    units: releasedUnits(order, lines, restock),
  });
  const cancelled = withStatus(giveUp({ ...planned, cancellations }, lines, false, act.at));
  const text = `Cancelled ${describeItems(linesIn(order, lines))}, ${restock ? 'back' : 'not back'} in stock`;
  return queueMail(withCodeGivenBack(withHistoryEntry(cancelled, act, text), act), {
    kind: 'cancelled',
    position: order.cancellations.length,
  });
}

/**
 * Cancels an order that was paid in Stripe's test mode, and puts its unshipped units back on sale. Units marked as
 * shipped never really left, so they go back too, but only if their SKU is in `uncounted`. Staff have counted the
 * stock of every other SKU since the shipment, and that count already includes those units.
 */
export function cancelTestOrder(order: Order, uncounted: readonly string[], at: number): Order {
  if (isCancelledOrRefunded(order)) return order;
  const unshipped = unitsByLine(order, unitsToShip);
  const shipped = unitsByLine(order, (_, line) => unitsShipped(order, line) - unitsBack(order, line));
  const planned = planRestock(order, {
    id: 'test',
    by: null,
    why: `Test order cancelled in ${order.number}`,
    units: [
      ...releasedUnits(order, unshipped, true),
      ...releasedUnits(order, shipped, true).filter(({ sku }) => uncounted.includes(sku)),
    ],
    ...(order.discountCode && !isUndone(order) && { code: order.discountCode }),
  });
  const returns = order.returns.map((each) =>
    isOpenReturn(each) ? { ...each, status: 'declined' as const } : each,
  );
  // Drop queued refunds: the shop's live Stripe keys cannot reach a test payment, so they could never be sent.
  const refunds = order.refunds.filter(({ status }) => status !== 'requested');
  return withHistoryEntry(
    {
      ...giveUp(planned, unshipped, false, at),
      status: 'Cancelled',
      flags: [],
      dispute: null,
      returns,
      refunds,
    },
    { at, by: null },
    'Cancelled, as a test order in a shop that has gone live',
  );
}
