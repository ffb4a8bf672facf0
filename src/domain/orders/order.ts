import type { OrderLine } from '../pricing/line.stored.ts';
import { isGoods } from '../pricing/line.ts';
import { notAllowed } from '../refusal.ts';
import type { OrderView } from './order-view.ts';
import type { Order } from './order.stored.ts';
import { hasRefundUnderWay, unitsRefunded } from './repayments.ts';
import { unitsCancelled } from './units.ts';

export const FLAG_MEANINGS: Record<Order['flags'][number], string> = {
  no_address: 'It was paid without a shipping address.',
  wrong_amount: 'The amount paid is not the order total.',
  short_of_stock: 'There are too few units in stock to fill it.',
  shared_card: 'Its card paid for an earlier order too, and together they pass a limit for each customer.',
  recovered:
    'It was lost, and has been brought back from an earlier copy. Check whether it has shipped since.',
  gift_card_short: 'A gift card that paid for it had lost some of its value by then. See the history.',
  address_asked:
    'The shopper asked for another address, where the tax would differ. Save it, or write to them.',
  refund_failed: 'A refund failed, and the shopper has not had that money.',
};

/** An order line, with how many of its units were refunded, and how many were cancelled without a refund. */
export type LineWithRefunds = OrderLine & { refunded: number; cancelled: number };

/**
 * The order lines whose goods come out of stock. A wholesale order is made to order, and so has no such lines,
 * unless staff set its `fromShelf`.
 */
export function linesFromShelf({ lines, wholesale }: Pick<Order, 'lines' | 'wholesale'>): OrderLine[] {
  return wholesale && !wholesale.fromShelf ? [] : lines.filter(isGoods);
}

export function orderNumberOf(prefix: string, serial: number): string {
  return `${prefix}-${serial}`;
}

export function orderPath({ serial, token }: Pick<Order, 'serial' | 'token'>): string {
  return `/order-confirmation?order=${serial}-${token}`;
}

export function linesWithRefunds(order: OrderView): LineWithRefunds[] {
  return order.lines.map((each, line) => ({
    ...each,
    refunded: unitsRefunded(order, line),
    cancelled:
      order.cancellations.length > 0
        ? Math.max(0, unitsCancelled(order, line) - unitsRefunded(order, line, 'unshipped'))
        : 0,
  }));
}

/**
 * Whether a refund, an exchange or the approval of a return is half done. Until that work finishes, it is not
 * known which units and how much money the order has left.
 */
export function isUnsettled(order: OrderView): boolean {
  return (
    hasRefundUnderWay(order) ||
    order.exchange !== null ||
    order.returns.some(({ status }) => status === 'approving')
  );
}

export const UNSETTLED = 'Another change to this order is still under way.';

export function requireSettled(order: Order): void {
  if (isUnsettled(order)) notAllowed(UNSETTLED);
}
