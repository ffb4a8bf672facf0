// What has become of an order's money: its refunds and its dispute.
import { sum, type Cents } from '../money.ts';
import type { Order, Refund } from './order.stored.ts';
import { unitsOfLine } from './units.ts';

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

/** Of certain units or of the shipping, as opposed to an amount. */
export function isItemised({ lines, shipping }: Pick<Refund, 'lines' | 'shipping'>): boolean {
  return lines.length > 0 || shipping > 0;
}
