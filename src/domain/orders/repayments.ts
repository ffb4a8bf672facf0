// What has become of an order's money: its refunds and its dispute.
import { sum, type Cents } from '../money.ts';
import type { OrderView } from './order-view.ts';
import type { Refund } from './order.stored.ts';
import { unitsOfLine } from './units.ts';

/** What has gone back to the shopper, or is on its way. */
export function refundedOf({ refunds }: OrderView): Cents {
  return sum(refunds.filter(isAccepted).map(({ amount }) => amount));
}

export function isAccepted({ status }: Pick<Refund, 'status'>): boolean {
  return status === 'pending' || status === 'succeeded';
}

function failedAfterAcceptance(refund: Refund | undefined): boolean {
  return refund?.status === 'failed' && refund.promised;
}

/** A refund that the shopper was told of has failed, and none has been made since. */
export function hasFailedRefund({ refunds }: OrderView): boolean {
  return failedAfterAcceptance(refunds.findLast(({ promised }) => promised));
}

/** The units of a line that accepted refunds have paid for: all of them, or those that had not shipped. */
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

/** Those that Stripe has yet to answer for. */
export function queuedRefunds({ refunds }: OrderView): Refund[] {
  return refunds.filter(({ status }) => status === 'requested');
}

export function hasRefundUnderWay(order: OrderView): boolean {
  return queuedRefunds(order).length > 0;
}

/** The bank has taken the money back. A prevented dispute was either blocked, or settled by repaying. */
export function isChargedBack({ dispute }: OrderView): boolean {
  return dispute?.status === 'lost' || (dispute?.status === 'prevented' && !dispute.refundable);
}

/** The bank has the money, or may yet take it. */
export function isContested(order: OrderView): boolean {
  return order.dispute?.status === 'open' || isChargedBack(order);
}

/** Of certain units or of the shipping, as opposed to an amount. */
export function isItemised({ lines, shipping }: Pick<Refund, 'lines' | 'shipping'>): boolean {
  return lines.length > 0 || shipping > 0;
}
