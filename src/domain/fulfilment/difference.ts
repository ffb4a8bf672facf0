// The price difference after an exchange. An exchanged unit keeps the price that was paid. If the new size
// has another list price, staff may refund the difference or ask for it with a pay link.
import { withHistoryEntry, type Attribution } from '../history.ts';
import { formatMoney, type Cents } from '../money.ts';
import { isCancelledOrRefunded } from '../orders/order-status.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { Order } from '../orders/order.stored.ts';
import { advanceReplacements, unitsKept, unitsOfLine, unitsToShip } from '../orders/units.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitsRefundable, priceOfDifference } from './refund-price.ts';
import { requestRefund } from './refunds.ts';

export interface OpenDifference {
  /** The exchanged order line, with `quantity` cut to the units that the shopper has or will receive. */
  item: OrderLine;
  /**
   * The unsettled difference per unit, at list prices. Positive if the shopper owes it, negative if the shop
   * does.
   */
  listed: Cents;
  /** The total that settles the difference: an amount to charge (before tax) or to refund (with tax). */
  amount: Cents;
}

/**
 * The unsettled price difference of an order line. Null if there is none, or if the exchange can still be
 * called off.
 */
export function openDifference(order: OrderView, line: number): OpenDifference | null {
  const whole = order.lines[line];
  if (!whole?.difference || isCancelledOrRefunded(order) || unitsOfLine(advanceReplacements(order), line) > 0)
    return null;
  const item = {
    ...whole,
    quantity: unitsOwned(order, line),
  };
  const { listed: current, settled } = whole.difference;
  // A difference that was asked for by a pay link is never refunded here: paying the link makes a separate
  // order, and the link may not have been paid at all.
  const listed = current > settled ? current - settled : Math.min(0, current) - Math.min(0, settled);
  const { goods, tax } = priceOfDifference(
    order,
    item,
    listed > 0 ? listed : Math.min(-listed, whole.unitPrice),
  );
  const amount = listed > 0 ? goods : goods + tax;
  return amount > 0 ? { item, listed, amount } : null;
}

/** Requests a refund of the line's price difference, if the shop owes one. */
export function refundDifference(order: Order, line: number, act: Attribution): Order {
  const open = openDifference(order, line);
  if (!open || open.listed > 0) return order;
  const id = `difference.${line}.${order.refunds.length}`;
  const request = { id, amount: open.amount, lines: [], withShipping: false, withFee: false, restock: false };
  const settles = { line, was: order.lines[line]?.difference?.settled ?? 0 };
  return requestRefund(asSettled(order, line), { ...request, settles }, 0, act);
}

/** Marks the line's price difference as settled by a pay link. `link` is that pay link's number. */
export function recordDifferenceRequested(order: Order, line: number, link: string, act: Attribution): Order {
  const open = openDifference(order, line);
  if (!open || open.listed < 0) return order;
  return withHistoryEntry(
    asSettled(order, line),
    act,
    `Asked for the ${formatMoney(open.amount)} difference, by pay link ${link}`,
  );
}

/**
 * Whether a pay link for a price difference is still due: the shopper still has the units, and they still
 * cost at least `listed` more each.
 */
export function isStillOwed(
  order: Order,
  { line, quantity, listed }: { line: number; quantity: number; listed: Cents },
): boolean {
  return (
    !isCancelledOrRefunded(order) &&
    unitsOwned(order, line) >= quantity &&
    (order.lines[line]?.difference?.listed ?? 0) >= listed
  );
}

/** How many units of the line the shopper has or will receive, and has not been refunded for. */
function unitsOwned(order: OrderView, line: number): number {
  return Math.min(unitsRefundable(order, line), unitsToShip(order, line) + unitsKept(order, line));
}

function asSettled(order: Order, line: number): Order {
  const lines = order.lines.map((item, index) =>
    index === line && item.difference
      ? { ...item, difference: { ...item.difference, settled: item.difference.listed } }
      : item,
  );
  return { ...order, lines };
}
