// An exchange keeps the price that was paid. Where the new size has another, staff may settle the difference.
import { withHistoryEntry, type Attribution } from '../history.ts';
import { formatMoney, type Cents } from '../money.ts';
import { isOver } from '../orders/order-status.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { Order } from '../orders/order.stored.ts';
import { advanceReplacements, unitsKept, unitsOfLine, unitsToShip } from '../orders/units.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitsRefundable, worthOf } from './refund-price.ts';
import { requestRefund } from './refunds.ts';

export interface OpenDifference {
  /** With the units that the shopper has or will have. */
  item: OrderLine;
  /** For each unit, at the listed prices. */
  listed: Cents;
  /** What would settle it: to charge before tax, or to refund with tax. */
  amount: Cents;
}

/** Null if there is none, and while the exchange can still be called off. */
export function openDifference(order: OrderView, line: number): OpenDifference | null {
  const whole = order.lines[line];
  if (!whole?.difference || isOver(order) || unitsOfLine(advanceReplacements(order), line) > 0) return null;
  const item = {
    ...whole,
    quantity: unitsHeld(order, line),
  };
  const { listed: now, settled } = whole.difference;
  // What a pay link asked for was never this order's money, and may not have been paid at all.
  const listed = now > settled ? now - settled : Math.min(0, now) - Math.min(0, settled);
  const { goods, tax } = worthOf(order, item, listed > 0 ? listed : Math.min(-listed, whole.unitPrice));
  const amount = listed > 0 ? goods : goods + tax;
  return amount > 0 ? { item, listed, amount } : null;
}

export function refundDifference(order: Order, line: number, act: Attribution): Order {
  const open = openDifference(order, line);
  if (!open || open.listed > 0) return order;
  const id = `difference.${line}.${order.refunds.length}`;
  const request = { id, amount: open.amount, lines: [], withShipping: false, withFee: false, restock: false };
  const settles = { line, was: order.lines[line]?.difference?.settled ?? 0 };
  return requestRefund(asSettled(order, line), { ...request, settles }, 0, act);
}

/** `link` is the number of the pay link that asks for it. */
export function recordDifferenceRequested(order: Order, line: number, link: string, act: Attribution): Order {
  const open = openDifference(order, line);
  if (!open || open.listed < 0) return order;
  return withHistoryEntry(
    asSettled(order, line),
    act,
    `Asked for the ${formatMoney(open.amount)} difference, by pay link ${link}`,
  );
}

/** Whether the units that a pay link was sent for are still the shopper's, and still that much dearer. */
export function isStillOwed(
  order: Order,
  { line, quantity, listed }: { line: number; quantity: number; listed: Cents },
): boolean {
  return (
    !isOver(order) &&
    unitsHeld(order, line) >= quantity &&
    (order.lines[line]?.difference?.listed ?? 0) >= listed
  );
}

function unitsHeld(order: OrderView, line: number): number {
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
