import type { LineShare, Order } from '../orders/order.stored.ts';
import { linesFromShelf, unitsOfLine } from '../orders/order.ts';
import { unitsKept } from './refunds.ts';

/**
 * The units that a refund puts back on the shelf. No more of a line can be back than is refunded,
 * so a second try after a failed refund does not return the same unit again.
 */
export function unitsToRestock(order: Order, refundId: string): LineShare[] {
  const shares = order.refunds.find(({ id }) => id === refundId)?.lines ?? [];
  return shares
    .map(({ line, quantity }) => {
      const refunded = (order.lines[line]?.quantity ?? 0) - unitsKept(order, line);
      const back = unitsOfLine(order.restocked, line);
      return { line, quantity: Math.min(quantity, refunded - back - unitsNeverTaken(order, line)) };
    })
    .filter(({ quantity }) => quantity > 0);
}

/** Of so many units of a line that are exchanged, those that the shelf never gave. They are the first to go. */
export function lackingAmong(order: Order, { line, quantity }: LineShare): number {
  const refunded = (order.lines[line]?.quantity ?? 0) - unitsKept(order, line);
  return Math.min(quantity, Math.max(0, unitsNeverTaken(order, line) - refunded));
}

/** What has shipped was found or made, and can come back. */
function unitsNeverTaken(order: Order, line: number): number {
  if (order.shipment) return 0;
  return linesFromShelf(order).length > 0
    ? unitsOfLine(order.missing, line)
    : (order.lines[line]?.quantity ?? 0);
}

export function markRestocked(order: Order, refundId: string, shares: readonly LineShare[]): Order {
  if (!order.refunds.some(({ id, restock }) => id === refundId && restock === 'due')) return order;
  const refunds = order.refunds.map((refund) =>
    refund.id === refundId ? { ...refund, restock: 'done' as const } : refund,
  );
  return { ...order, refunds, restocked: [...order.restocked, ...shares] };
}
