import { type Act, noted, STRIPE } from '../history.ts';
import { type Cents, formatMoney, percentOf, sum } from '../money.ts';
import { canMove } from '../orders/order-status.ts';
import type { LineShare, Order, Refund } from '../orders/order.stored.ts';
import { isAccepted, isContested, refundedOf, unitsOfLine } from '../orders/order.ts';
import { shareOf } from '../pricing/pricing.ts';
import { notAllowed } from '../refusal.ts';

export interface RefundChoice {
  lines: LineShare[];
  withShipping: boolean;
  /** Staff may waive it, as for a faulty item. */
  withFee: boolean;
}

/** Those that have not failed: their money and units are spoken for. */
function standing({ refunds }: Order): Refund[] {
  return refunds.filter(({ status }) => status !== 'failed');
}

function refundedShares(order: Order): LineShare[] {
  return standing(order).flatMap(({ lines }) => lines);
}

/** The units of a line that have not been refunded. */
export function unitsKept(order: Order, line: number): number {
  return (order.lines[line]?.quantity ?? 0) - unitsOfLine(refundedShares(order), line);
}

/** The units of a line that are the shopper's. Those that a refund put back stay back, even if it then failed. */
export function unitsOwed(order: Order, line: number): number {
  const back = unitsOfLine(order.restocked, line);
  return Math.min(unitsKept(order, line), (order.lines[line]?.quantity ?? 0) - back);
}

export function everythingKept(order: Order): LineShare[] {
  return order.lines
    .map((_, line) => ({ line, quantity: unitsKept(order, line) }))
    .filter(({ quantity }) => quantity > 0);
}

export function refundable(order: Order): Cents {
  return Math.max(0, order.payment.amount - sum(standing(order).map(({ amount }) => amount)));
}

export function shippingKept(order: Order): Cents {
  return order.totals.shipping - sum(standing(order).map(({ shipping }) => shipping));
}

/** Someone who gets nothing is owed everything, shipping included, and no fee (16 CFR 435). */
export function isCancellation(order: Order, lines: readonly LineShare[]): boolean {
  return (
    !order.shipment &&
    everythingKept(order).every(({ line, quantity }) => unitsOfLine(lines, line) >= quantity)
  );
}

/** What a refund comes to. The admin's form shows this, and the server sends it. */
export function priceRefund(
  order: Order,
  choice: RefundChoice,
  feePercent: number,
): Pick<Refund, 'amount' | 'shipping' | 'tax' | 'fee'> {
  const { totals } = order;
  const earlier = refundedShares(order);
  const listed = (shares: readonly LineShare[]): Cents =>
    sum(shares.map(({ line, quantity }) => (order.lines[line]?.unitPrice ?? 0) * quantity));
  const partOf = (amount: Cents): Cents =>
    shareOf(amount, listed([...earlier, ...choice.lines]), totals) - shareOf(amount, listed(earlier), totals);
  const cancels = isCancellation(order, choice.lines);
  const goods = partOf(totals.subtotal - totals.discount);
  const shipping = cancels || choice.withShipping ? shippingKept(order) : 0;
  // Shipping goes back whole or not at all, and its tax goes with it.
  const { shippingTax = 0 } = totals;
  const tax = partOf(totals.tax - shippingTax) + (shipping > 0 ? shippingTax : 0);
  if (cancels) return { amount: refundable(order), shipping, tax, fee: 0 };

  const fee = choice.withFee && order.shipment ? percentOf(goods, feePercent) : 0;
  return { amount: Math.min(refundable(order), goods - fee + tax + shipping), shipping, tax, fee };
}

/** Notes a refund for Stripe to carry out. The same `id` asked again must be the same refund. `version` is the order as staff saw it priced. */
export function requestRefund(
  order: Order,
  {
    id,
    version = order.version,
    restock,
    ...choice
  }: RefundChoice & { id: string; version?: number | undefined; restock: boolean },
  feePercent: number,
  act: Act,
): Order {
  const choices = JSON.stringify([choice.lines, choice.withShipping, choice.withFee, restock]);
  const known = order.refunds.find((refund) => refund.id === id);
  if (known && (known.choices ?? choices) !== choices) {
    notAllowed(
      `This request was already made, as a refund of ${formatMoney(known.amount)}, and cannot be changed.`,
    );
  }
  if (known) return order;

  if (version !== order.version)
    notAllowed('This order has changed since you opened it. Please look it over again.');
  if (order.exchange) notAllowed('An exchange for this order is still under way.');
  if (isContested(order) && !order.dispute?.refundable) notAllowed('A disputed payment cannot be refunded.');
  const { lines } = choice;
  if (lines.some(({ line }) => unitsOfLine(lines, line) > unitsKept(order, line))) {
    notAllowed('That is more than is left to refund of this order.');
  }
  const price = priceRefund(order, choice, feePercent);
  if (price.amount === 0) notAllowed('There is nothing to refund.');

  const cancels = isCancellation(order, lines);
  const refund: Refund = {
    ...price,
    ...act,
    id,
    status: 'requested',
    promised: false,
    choices,
    lines,
    cancels,
    restock: restock ? 'due' : 'no',
  };
  return { ...order, refunds: [...order.refunds, refund] };
}

const PROGRESS: Refund['status'][] = ['requested', 'pending', 'succeeded', 'failed'];

/** Takes in what Stripe says of a refund, which may have begun there. Old news never overrules new. */
export function recordRefund(
  order: Order,
  news: Pick<Refund, 'id' | 'amount' | 'status'>,
  now: number,
): Order {
  const known = order.refunds.find(({ id }) => id === news.id);
  if (known && PROGRESS.indexOf(news.status) <= PROGRESS.indexOf(known.status)) return order;
  const refund: Refund = {
    at: now,
    by: null,
    lines: [],
    shipping: 0,
    tax: 0,
    fee: 0,
    cancels: false,
    restock: 'no',
    choices: null,
    ...known,
    ...news,
    promised: isAccepted(news) || (known?.promised ?? false),
  };
  const refunds = known
    ? order.refunds.map((each) => (each === known ? refund : each))
    : [...order.refunds, refund];
  const next = noted(
    { ...order, refunds },
    { at: now, by: known?.status === 'requested' ? known.by : STRIPE },
    `Refund of ${formatMoney(refund.amount)}${known ? '' : ' made at Stripe'}: ${refund.status}`,
  );

  if (refund.status === 'failed')
    return { ...next, flags: [...new Set([...next.flags, 'refund_failed' as const])] };
  const isWhole = refundedOf(next) >= next.payment.amount || everythingKept(next).length === 0;
  const status = refund.cancels ? 'Cancelled' : 'Refunded';
  return isWhole && canMove(next.status, status) ? { ...next, status } : next;
}
