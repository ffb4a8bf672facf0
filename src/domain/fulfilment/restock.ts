// Units that are cancelled, refunded or returned, and whether they go back into stock.
import { withHistoryEntry, type Attribution } from '../history.ts';
import type { LineUnits, Order, Restock } from '../orders/order.stored.ts';
import { linesFromShelf } from '../orders/order.ts';
import type { OrderView } from '../orders/order-view.ts';
import { amountPaid } from '../orders/payments.ts';
import { refundedOf } from '../orders/repayments.ts';
import { hasUnitsToShip, linesIn } from '../orders/units.ts';
import { isGoods } from '../pricing/line.ts';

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
 * The stock changes to make when unshipped units of an order are cancelled or refunded. With `restock`, the units
 * are released for sale (kind 'order'). Without it, none goes on sale, and the change only reduces any shortage of
 * units for open orders (kind 'lack').
 */
export function releasedUnits(
  order: Order,
  shares: readonly LineUnits[],
  restock: boolean,
): Restock['units'] {
  if (linesFromShelf(order).length === 0) return [];
  return linesIn(order, shares).map((item) => ({ ...item, kind: restock ? 'order' : 'lack' }));
}

/** Queues a change to the stock on the order. The server makes it afterwards, once for each `id`. */
export function planRestock(order: Order, { units, ...restock }: Restock): Order {
  const wanted = units
    .filter((unit) => unit.quantity !== 0 && isGoods(unit))
    .map(({ productId, sku, quantity, kind }) => ({ productId, sku, quantity, ...(kind && { kind }) }));
  return wanted.length > 0 || restock.code
    ? { ...order, restocks: [...order.restocks, { ...restock, units: wanted }] }
    : order;
}

/** Whether the order is as if it had never been placed: nothing has shipped or will, and all the money has gone back. */
export function isUndone(order: OrderView): boolean {
  return order.shipments.length === 0 && !hasUnitsToShip(order) && refundedOf(order) >= amountPaid(order);
}

/** Gives back the use of the order's discount code, if the order has been undone and that has not been done yet. */
export function withCodeGivenBack(order: Order, act: Attribution): Order {
  const { discountCode: code, history } = order;
  const text = `Its use of ${code} was given back`;
  if (!code || !isUndone(order) || history.some((entry) => entry.text === text)) return order;
  return withHistoryEntry(
    planRestock(order, { id: 'code', by: act.by, why: text, units: [], code }),
    act,
    text,
  );
}

/** Removes a restock from the order's queue, once the stock has been moved. */
export function markRestocked(order: Order, id: string): Order {
  const restocks = order.restocks.filter((restock) => restock.id !== id);
  return restocks.length === order.restocks.length ? order : { ...order, restocks };
}
