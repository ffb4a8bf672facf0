// Units that stop being the shopper's, and whether they go back on the shelf.
import type { LineUnits, Order, Restock } from '../orders/order.stored.ts';
import { linesFromShelf } from '../orders/order.ts';
import { unitsCancelled, unitsOfLine } from '../orders/units.ts';
import type { OrderView } from '../orders/order-view.ts';

export function giveUp<O extends OrderView>(
  order: O,
  shares: readonly LineUnits[],
  hadShipped: boolean,
  at: number,
): O {
  const given = shares.map(({ line, quantity }) => ({ line, quantity, hadShipped, at }));
  return { ...order, givenUp: [...order.givenUp, ...given] };
}

/** Of these units to ship, those that the shelf gave. The ones that it lacked are the first to go. */
export function takenFromShelf(order: Order, shares: readonly LineUnits[]): LineUnits[] {
  if (linesFromShelf(order).length === 0) return [];
  return shares
    .map((share) => ({ line: share.line, quantity: share.quantity - lackingAmong(order, share) }))
    .filter(({ quantity }) => quantity > 0);
}

export function lackingAmong(order: Order, { line, quantity }: LineUnits): number {
  return Math.min(quantity, Math.max(0, unitsOfLine(order.missing, line) - unitsCancelled(order, line)));
}

/** Only notes the wish. The stock moves afterwards, once for each `id`. */
export function planRestock(order: Order, { units, ...restock }: Restock): Order {
  const wanted = units
    .filter(({ quantity }) => quantity > 0)
    .map(({ productId, sku, quantity }) => ({ productId, sku, quantity }));
  return wanted.length > 0
    ? { ...order, restocks: [...order.restocks, { ...restock, units: wanted }] }
    : order;
}

export function markRestocked(order: Order, id: string): Order {
  const restocks = order.restocks.filter((restock) => restock.id !== id);
  return restocks.length === order.restocks.length ? order : { ...order, restocks };
}
