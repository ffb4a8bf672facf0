import { amountPaid } from '../orders/payments.ts';
import { activeRefunds } from '../orders/repayments.ts';
import { isGiftCard, priceOfGiftCards } from '../pricing/gift-card-line.ts';
import { percentOf, shareOf } from '../proportions.ts';
import { type Cents, sum } from '../money.ts';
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
  /** Whether to keep the restocking fee. Staff may waive it, as for a faulty item. */
  withFee: boolean;
}

function unitsInActiveRefunds(order: OrderView, part: 'lines' | 'unshipped' = 'lines'): LineUnits[] {
  return activeRefunds(order).flatMap((refund) => refund[part]);
}

function unitsUnrefunded(order: OrderView, line: number): number {
  return (order.lines[line]?.quantity ?? 0) - unitsOfLine(unitsInActiveRefunds(order), line);
}

/**
 * How many units of a line can still be refunded. Leaves out units in a return or an exchange that the shop
 * has yet to receive.
 */
export function unitsRefundable(order: OrderView, line: number): number {
  return (
    unitsUnrefunded(order, line) - unitsInReturns(order, line) - unitsOfLine(advanceReplacements(order), line)
  );
}

/** How much of the order's payment is left to refund. */
export function refundable(order: OrderView): Cents {
  return Math.max(0, amountPaid(order) - sum(activeRefunds(order).map(({ amount }) => amount)));
}

/** How much of the shipping charge has not been refunded. */
export function shippingKept(order: OrderView): Cents {
  return order.totals.shipping - sum(activeRefunds(order).map(({ shipping }) => shipping));
}

/**
 * Whether refunding these units cancels the whole order before anything has shipped. The shopper is then owed
 * everything, shipping included, with no fee (US rule 16 CFR 435).
 */
export function isCancellation(order: OrderView, lines: readonly LineUnits[]): boolean {
  return (
    order.shipments.length === 0 &&
    unitsByLine(order, unitsUnrefunded).every(({ line, quantity }) => unitsOfLine(lines, line) >= quantity)
  );
}

/**
 * Which of the units to be refunded count as never shipped. A refund covers returned units first, then
 * unshipped units, then units that the shopper still has.
 */
export function unshippedAmong(order: OrderView, shares: readonly LineUnits[]): LineUnits[] {
  return unitsByLine(order, (_, line) => {
    const refundedUnshipped = unitsOfLine(unitsInActiveRefunds(order, 'unshipped'), line);
    const refundedShipped = unitsOfLine(unitsInActiveRefunds(order), line) - refundedUnshipped;
    const back = Math.max(0, unitsBack(order, line) - refundedShipped);
    return Math.min(
      unitsOfLine(shares, line) - back,
      unitsCancelled(order, line) + unitsToShip(order, line) - refundedUnshipped,
    );
  });
}

/**
 * Works out a refund's amount and its parts. The admin's form shows this figure, and the server refunds it.
 */
export function priceRefund(
  order: OrderView,
  choice: RefundChoice,
  feePercent: number,
): Pick<Refund, 'amount' | 'shipping' | 'tax' | 'fee'> {
  const { totals } = order;
  const earlier = linesIn(order, unitsInActiveRefunds(order));
  const chosen = linesIn(order, choice.lines);
  const paid = paidForMore(order, earlier, chosen);
  const credits = chosen.map((line) => differenceRefunded(order, line));
  const cancels = isCancellation(order, choice.lines);
  const goods = paid.goods - sum(credits.map((credit) => credit.goods));
  const shipping = cancels || choice.withShipping ? shippingKept(order) : 0;
  // Shipping is refunded in full or not at all, and the tax on shipping is refunded with it.
  const { shippingTax = 0 } = totals;
  const tax = paid.tax - sum(credits.map((credit) => credit.tax)) + (shipping > 0 ? shippingTax : 0);
  if (cancels) return { amount: refundable(order), shipping, tax, fee: 0 };

  // There is no restocking fee on what never shipped, or on a gift card.
  const exempt = [...linesIn(order, unshippedAmong(order, choice.lines)), ...chosen.filter(isGiftCard)];
  const shippedGoods = goods - shareOf(goods, paidFor(order, exempt).goods, paidFor(order, chosen).goods);
  const fee = choice.withFee ? percentOf(shippedGoods, feePercent) : 0;
  // Cap the refund so that it never includes the money paid for gift cards that the shopper bought and is keeping.
  const keptCards = priceOfGiftCards(order.lines) - priceOfGiftCards([...earlier, ...chosen]);
  const most = Math.max(0, refundable(order) - keptCards);
  return { amount: Math.min(most, goods - fee + tax + shipping), shipping, tax, fee };
}

/**
 * What a price difference of `listed` cents per unit comes to for all the units of `line`, after the order's
 * discount, and the tax on that amount.
 */
export function priceOfDifference(order: OrderView, line: OrderLine, listed: Cents): Share {
  const each = paidFor(order, [{ ...line, quantity: 1 }]);
  const scaled = (amount: Cents): Cents => shareOf(amount, listed, line.unitPrice) * line.quantity;
  return { goods: scaled(each.goods), tax: scaled(each.tax) };
}

/** The price difference already refunded for these units, if they were exchanged for cheaper ones. */
function differenceRefunded(order: OrderView, line: OrderLine): Share {
  return priceOfDifference(
    order,
    line,
    Math.min(line.unitPrice, Math.max(0, -(line.difference?.settled ?? 0))),
  );
}
