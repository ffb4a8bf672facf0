import { formatMoney, sum, type Cents } from '../money.ts';
import type { OrderLine } from '../pricing/line.stored.ts';
import { isGoods } from '../pricing/line.ts';
import { notAllowed } from '../refusal.ts';
import type { Order, Refund } from './order.stored.ts';
import type { Tracking } from './shipment.ts';
import { unitsDropped, unitsOfLine } from './units.ts';

export const FLAG_MEANINGS: Record<Order['flags'][number], string> = {
  no_address: 'It was paid without a shipping address.',
  wrong_amount: 'The amount paid is not the order total.',
  short_of_stock: 'The shelf had fewer units than were paid for.',
  shared_card: 'Its card paid for an earlier order too, and together they pass a limit for each customer.',
  refund_failed: 'A refund failed, and the shopper has not had that money.',
};

/** A line, with how many of its units have been refunded, and how many more were cancelled. */
export type MarkedLine = OrderLine & { refunded: number; cancelled: number };

/** Wholesale is made to order, unless staff said otherwise. */
export function linesFromShelf({ lines, wholesale }: Pick<Order, 'lines' | 'wholesale'>): OrderLine[] {
  return wholesale && !wholesale.fromShelf ? [] : lines.filter(isGoods);
}

export function orderNumberOf(prefix: string, serial: number): string {
  return `${prefix}-${serial}`;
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

/** The units of a line that accepted refunds have paid for: all of them, or those that had not shipped. */
export function unitsRefunded(
  { refunds }: Order,
  line: number,
  part: 'lines' | 'unshipped' = 'lines',
): number {
  return unitsOfLine(
    refunds.filter(isAccepted).flatMap((refund) => refund[part]),
    line,
  );
}

export function markedLines(order: Order): MarkedLine[] {
  return order.lines.map((each, line) => ({
    ...each,
    refunded: unitsRefunded(order, line),
    cancelled:
      order.cancellations.length > 0
        ? Math.max(0, unitsDropped(order, line) - unitsRefunded(order, line, 'unshipped'))
        : 0,
  }));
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

/** Something is half done, and what is left of the order is not known until it is finished. */
export function isUnsettled(order: Order): boolean {
  return (
    hasRefundUnderWay(order) ||
    order.exchange !== null ||
    order.returns.some(({ status }) => status === 'approving')
  );
}

export function requireSettled(order: Order): void {
  if (isUnsettled(order)) notAllowed('Another change to this order is still under way.');
}

/** An order as the API answers with it. */
export type WholeOrder = Order & { shipment: Tracking | null };

export function wholeOrder(order: Order): WholeOrder {
  return { ...order, shipment: latestTracking(order) };
}

/** For programs that know of one shipment an order. */
export function latestTracking({ shipments }: Pick<Order, 'shipments'>): Tracking | null {
  const latest = shipments.at(-1);
  if (!latest) return null;
  const { carrier, trackingNumber } = latest;
  return latest.handedOver
    ? { carrier: 'Other', trackingNumber: 'Handed over' }
    : { carrier, trackingNumber };
}
