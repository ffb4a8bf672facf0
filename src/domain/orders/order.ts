import { addDays, type Day, dayOf } from '../dates.ts';
import { type Cents, formatMoney, sum, toDecimal } from '../money.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { unitCount } from '../pricing/pricing.ts';
import type { Settings } from '../settings.schema.ts';
import type { LineShare, Order, Refund } from './order.stored.ts';

export const FLAG_MEANINGS: Record<Order['flags'][number], string> = {
  no_address: 'It was paid without a shipping address.',
  wrong_amount: 'The amount paid is not the order total.',
  short_of_stock: 'The shelf had fewer units than were paid for.',
  refund_failed: 'A refund failed, and the shopper has not had that money.',
};

/** A line, with how many of its units have been refunded. */
export type MarkedLine = OrderLine & { refunded: number };

/** An order as its shopper sees it. */
export interface Receipt extends Pick<Order, 'number' | 'status' | 'customer' | 'totals' | 'shipment'> {
  lines: MarkedLine[];
  /** The order's lasting page. */
  path: string;
  refunded: Cents;
  refundFailed: boolean;
  paidBy: 'card' | 'transfer';
  total: string;
  card: Order['payment']['card'];
  orderedOn: Day;
  /** The date agreed for a wholesale order. */
  shipsBy: Day | null;
  estimatedDelivery: Day;
}

export function receiptOf(order: Order, settings: Settings): Receipt {
  const { number, status, customer, totals, shipment } = order;
  const orderedOn = dayOf(order.placedAt, settings.timeZone);
  return {
    number,
    status,
    customer,
    lines: markedLines(order),
    totals,
    shipment,
    path: orderPath(order),
    refunded: refundedOf(order),
    refundFailed: hasFailedRefund(order),
    paidBy: isTransfer(order.payment.id) ? 'transfer' : 'card',
    total: toDecimal(totals.total),
    card: order.payment.card,
    orderedOn,
    shipsBy: order.wholesale?.shipBy ?? null,
    estimatedDelivery: addDays(order.wholesale?.shipBy ?? orderedOn, settings.shipping.deliveryDays),
  };
}

/** Wholesale is made to order, unless staff said otherwise. */
export function linesFromShelf({ lines, wholesale }: Pick<Order, 'lines' | 'wholesale'>): OrderLine[] {
  return wholesale && !wholesale.fromShelf ? [] : lines;
}

export const TRANSFER_PREFIX = 'transfer_';

export function isTransfer(paymentId: string): boolean {
  return paymentId.startsWith(TRANSFER_PREFIX);
}

export function orderPath({ serial, token }: Order): string {
  return `/order-confirmation?order=${serial}-${token}`;
}

/** What has gone back to the shopper, or is on its way. */
export function refundedOf({ refunds }: Order): Cents {
  return sum(refunds.filter(isAccepted).map(({ amount }) => amount));
}

export function isAccepted({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded';
}

export function isBrokenPromise(refund: Refund | undefined): boolean {
  return refund?.status === 'failed' && refund.promised;
}

/** A refund that the shopper was told of has failed, and none has been made since. */
export function hasFailedRefund({ refunds }: Order): boolean {
  return isBrokenPromise(refunds.findLast(({ promised }) => promised));
}

export function unitsOfLine(shares: readonly LineShare[], line: number): number {
  return unitCount(shares.filter((share) => share.line === line));
}

export function markedLines({ lines, refunds }: Order): MarkedLine[] {
  const shares = refunds.filter(isAccepted).flatMap((refund) => refund.lines);
  return lines.map((each, line) => ({ ...each, refunded: unitsOfLine(shares, line) }));
}

/** Those that Stripe has yet to answer for. */
export function queuedRefunds({ refunds }: Order): Refund[] {
  return refunds.filter(({ status }) => status === 'requested');
}

export function hasRefundUnderWay(order: Order): boolean {
  return queuedRefunds(order).length > 0;
}

/** The bank has taken the money back. A prevented dispute was either blocked, or settled by repaying. */
export function isChargedBack({ dispute }: Order): boolean {
  return dispute?.status === 'lost' || (dispute?.status === 'prevented' && !dispute.refundable);
}

/** The bank has the money, or may yet take it. */
export function isContested(order: Order): boolean {
  return order.dispute?.status === 'open' || isChargedBack(order);
}

export function describeStrayPayment({ id, amount }: { id: string; amount: Cents }): string {
  return `Stripe took ${formatMoney(amount)} (${id}) for a checkout that the shop has no record of. Find the buyer in Stripe, and refund them there or send their goods.`;
}
