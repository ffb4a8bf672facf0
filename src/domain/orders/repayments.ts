// What has become of an order's money: its refunds and its dispute.
import { sum, type Cents } from '../money.ts';
import type { OrderView } from './order-view.ts';
import type { Refund } from './order.stored.ts';
import { unitsOfLine } from './units.ts';

/** The total that has been refunded to the shopper, including refunds still on their way. */
export function refundedOf({ refunds }: OrderView): Cents {
  return sum(refunds.filter(isAccepted).map(({ amount }) => amount));
}

export function isAccepted({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded';
}

function failedAfterAcceptance(refund: Refund | undefined): boolean {
  return refund?.status === 'failed' && refund.promised;
}

/** Whether the latest refund that the shopper was told of (`promised`) has since failed. */
export function hasFailedRefund({ refunds }: OrderView): boolean {
  return failedAfterAcceptance(refunds.findLast(({ promised }) => promised));
}

/**
 * How many units of an order line are covered by accepted refunds. If `part` is 'unshipped', only units that
 * never shipped are counted.
 */
export function unitsRefunded(
  { refunds }: OrderView,
  line: number,
  part: 'lines' | 'unshipped' = 'lines',
): number {
  return unitsOfLine(
    refunds.filter(isAccepted).flatMap((refund) => refund[part]),
    line,
  );
}

/** The refunds that have been requested and that Stripe has yet to answer. */
export function queuedRefunds({ refunds }: OrderView): Refund[] {
  return refunds.filter(({ status }) => status === 'requested');
}

export function hasRefundUnderWay(order: OrderView): boolean {
  return queuedRefunds(order).length > 0;
}

/**
 * Whether the bank has taken the payment back. A 'prevented' dispute was either blocked, or settled by repaying
 * the cardholder. Only in the second case is the money gone, and `refundable` false.
 */
export function isChargedBack({ dispute }: OrderView): boolean {
  return dispute?.status === 'lost' || (dispute?.status === 'prevented' && !dispute.refundable);
}

/** Whether the payment is under an open dispute or has been charged back. */
export function isContested(order: OrderView): boolean {
  return order.dispute?.status === 'open' || isChargedBack(order);
}

/** Whether a refund is for particular units or the shipping, as opposed to a plain amount. */
export function isItemised({ lines, shipping }: Pick<Refund, 'lines' | 'shipping'>): boolean {
  return lines.length > 0 || shipping > 0;
}
