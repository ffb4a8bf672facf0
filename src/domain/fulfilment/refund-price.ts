import { type Cents, percentOf, shareOf, sum } from '../money.ts';
import type { OrderView } from '../orders/order-view.ts';
import type { LineUnits, Refund } from '../orders/order.stored.ts';
import {
  advanceReplacements,
  linesIn,
  unitsByLine,
  unitsBack,
  unitsCancelled,
  unitsInReturns,
  unitsOfLine,
  unitsToShip,
} from '../orders/units.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { paidFor, paidForMore, type Share } from '../pricing/shares.ts';

export interface RefundChoice {
  lines: LineUnits[];
  withShipping: boolean;
  /** Staff may waive it, as for a faulty item. */
  withFee: boolean;
}

/** Those that have not failed: their money and units are spoken for. */
function standing({ refunds }: OrderView): Refund[] {
  return refunds.filter(({ status }) => status !== 'failed');
}

function refundedUnits(order: OrderView, part: 'lines' | 'unshipped' = 'lines'): LineUnits[] {
  return standing(order).flatMap((refund) => refund[part]);
}

function unitsUnrefunded(order: OrderView, line: number): number {
  return (order.lines[line]?.quantity ?? 0) - unitsOfLine(refundedUnits(order), line);
}

/** Not those in a return or an exchange that has yet to be received. */
export function unitsRefundable(order: OrderView, line: number): number {
  return (
    unitsUnrefunded(order, line) - unitsInReturns(order, line) - unitsOfLine(advanceReplacements(order), line)
  );
}

export function refundable(order: OrderView): Cents {
  return Math.max(0, order.payment.amount - sum(standing(order).map(({ amount }) => amount)));
}

export function shippingKept(order: OrderView): Cents {
  return order.totals.shipping - sum(standing(order).map(({ shipping }) => shipping));
}

/** Someone who gets nothing is owed everything, shipping included, and no fee (16 CFR 435). */
export function isCancellation(order: OrderView, lines: readonly LineUnits[]): boolean {
  return (
    order.shipments.length === 0 &&
    unitsByLine(order, unitsUnrefunded).every(({ line, quantity }) => unitsOfLine(lines, line) >= quantity)
  );
}

/** Which of these units never left. A refund is first of what has come back, then of what has not shipped, then of the rest. */
export function unshippedAmong(order: OrderView, shares: readonly LineUnits[]): LineUnits[] {
  return unitsByLine(order, (_, line) => {
    const paidForUnshipped = unitsOfLine(refundedUnits(order, 'unshipped'), line);
    const paidForShipped = unitsOfLine(refundedUnits(order), line) - paidForUnshipped;
    const back = Math.max(0, unitsBack(order, line) - paidForShipped);
    return Math.min(
      unitsOfLine(shares, line) - back,
      unitsCancelled(order, line) + unitsToShip(order, line) - paidForUnshipped,
    );
  });
}

/** What a refund comes to. The admin's form shows this, and the server sends it. */
export function priceRefund(
  order: OrderView,
  choice: RefundChoice,
  feePercent: number,
): Pick<Refund, 'amount' | 'shipping' | 'tax' | 'fee'> {
  const { totals } = order;
  const earlier = linesIn(order, refundedUnits(order));
  const chosen = linesIn(order, choice.lines);
  const paid = paidForMore(order, earlier, chosen);
  const credits = chosen.map((line) => creditOn(order, line));
  const cancels = isCancellation(order, choice.lines);
  const goods = paid.goods - sum(credits.map((credit) => credit.goods));
  const shipping = cancels || choice.withShipping ? shippingKept(order) : 0;
  // Shipping goes back whole or not at all, and its tax goes with it.
  const { shippingTax = 0 } = totals;
  const tax = paid.tax - sum(credits.map((credit) => credit.tax)) + (shipping > 0 ? shippingTax : 0);
  if (cancels) return { amount: refundable(order), shipping, tax, fee: 0 };

  const unshipped = linesIn(order, unshippedAmong(order, choice.lines));
  const shippedGoods = goods - shareOf(goods, paidFor(order, unshipped).goods, paidFor(order, chosen).goods);
  const fee = choice.withFee ? percentOf(shippedGoods, feePercent) : 0;
  return { amount: Math.min(refundable(order), goods - fee + tax + shipping), shipping, tax, fee };
}

/** What so many cents off or on the listed price of each of these units come to, at the order's discount and tax. */
export function worthOf(order: OrderView, line: OrderLine, listed: Cents): Share {
  const each = paidFor(order, [{ ...line, quantity: 1 }]);
  const scaled = (amount: Cents): Cents => shareOf(amount, listed, line.unitPrice) * line.quantity;
  return { goods: scaled(each.goods), tax: scaled(each.tax) };
}

/** What has gone back for these units already, since they were exchanged for cheaper ones. */
function creditOn(order: OrderView, line: OrderLine): Share {
  return worthOf(order, line, Math.min(line.unitPrice, Math.max(0, -(line.difference?.settled ?? 0))));
}
