// Units that are cancelled, refunded or returned, and whether they go back into stock.
import type { LineUnits, Order, Restock } from '../orders/order.stored.ts';
import { linesFromShelf } from '../orders/order.ts';
import { unitsCancelled, unitsOfLine } from '../orders/units.ts';
import type { OrderView } from '../orders/order-view.ts';

/** Records units as no longer the shopper's, by adding them to the order's `givenUp`. */
export function giveUp<O extends OrderView>(
  order: O,
  shares: readonly LineUnits[],
  hadShipped: boolean,
  at: number,
): O {
  const given = shares.map(({ line, quantity }) => ({ line, quantity, hadShipped, at }));
  return { ...order, givenUp: [...order.givenUp, ...given] };
}

/**
 * Of the unshipped units in `shares`, those that were really deducted from stock and so can be restocked. If
 * some of a line's units were out of stock when the order was paid, those count as the first to be cancelled.
 */
export function takenFromShelf(order: Order, shares: readonly LineUnits[]): LineUnits[] {
  if (linesFromShelf(order).length === 0) return [];
  return shares
    .map((share) => ({ line: share.line, quantity: share.quantity - lackingAmong(order, share) }))
    .filter(({ quantity }) => quantity > 0);
}

/** How many of these unshipped units the stock lacked when the order was paid. */
export function lackingAmong(order: Order, { line, quantity }: LineUnits): number {
  return Math.min(quantity, Math.max(0, unitsOfLine(order.missing, line) - unitsCancelled(order, line)));
}

/** Queues a restock on the order. The server moves the stock afterwards, once for each restock's `id`. */
export function planRestock(order: Order, { units, ...restock }: Restock): Order {
  const wanted = units
    .filter(({ quantity }) => quantity > 0)
    .map(({ productId, sku, quantity }) => ({ productId, sku, quantity }));
  return wanted.length > 0
    ? { ...order, restocks: [...order.restocks, { ...restock, units: wanted }] }
    : order;
}

/** Removes a restock from the order's queue, once the stock has been moved. */
export function markRestocked(order: Order, id: string): Order {
  const restocks = order.restocks.filter((restock) => restock.id !== id);
  return restocks.length === order.restocks.length ? order : { ...order, restocks };
}
