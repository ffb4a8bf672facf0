import { describeItem } from '../../domain/catalogue/product.ts';
import type { AskedReturn, ReturnStep } from '../../domain/fulfilment/fulfilment.schema.ts';
import {
  approveReturn,
  declineReturn,
  receiveReturn,
  refundIdOf,
  requestReturn,
  requireWithinPolicy,
  returnIn,
  type ReturnRequest,
} from '../../domain/fulfilment/returns.ts';
import type { Act } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { liveHolds } from '../../domain/stock/stock.ts';
import { productsIn, readProducts } from '../catalogue/products.ts';
import { readOrder, usualShipBy } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { amendOrder, queued, requireSent } from './amend.ts';
import { replacementFor } from './exchange.ts';

type Asked = AskedReturn & { id: string };

/** From the order's own page. */
export async function askForReturn(shop: Shop, order: Order, asked: Asked): Promise<Order> {
  const request = await requestOf(shop, order, asked);
  return amendOrder(shop, order.serial, (current) => {
    requireWithinPolicy(current, request, shop.settings, shop.today());
    return requestReturn(current, request, { at: shop.now(), by: null });
  });
}

/** By staff, so it needs no approval, and no policy stands in its way. */
export async function startReturn(shop: Shop, serial: number, asked: Asked, act: Act): Promise<Order> {
  const order = await readOrder(shop, serial);
  const request = await requestOf(shop, order, asked);
  const started = await amendOrder(shop, serial, (current) =>
    approveReturn(requestReturn(current, request, act), asked.id, '', act),
  );
  return requireApproved(started, asked.id);
}

export async function moveReturnOn(
  shop: Shop,
  serial: number,
  id: string,
  step: ReturnStep,
  act: Act,
): Promise<Order> {
  const { status, answer } = step;
  const amend = (change: (order: Order) => Order): Promise<Order> => amendOrder(shop, serial, change);
  if (status === 'approved')
    return requireApproved(await amend((order) => approveReturn(order, id, answer, act)), id);
  if (status === 'declined') return amend((order) => declineReturn(order, id, answer, act));

  const terms = { feePercent: shop.settings.returns.restockingFeePercent, shipBy: usualShipBy(shop) };
  return requireSent(await amend((order) => receiveReturn(order, id, step, terms, act)), refundIdOf({ id }));
}

/** Refuses a replacement that is sold out, unless this is a repeat. */
async function requestOf(shop: Shop, order: Order, { items, ...asked }: Asked): Promise<ReturnRequest> {
  const [products, stock] = await Promise.all([readProducts(shop, productsIn(order.lines)), readStock(shop)]);
  const wanted = items.map(({ sku, ...share }) => ({
    ...share,
    to: sku ? replacementFor(order.lines[share.line], sku, products) : null,
  }));
  if (linesFromShelf(order).length > 0 && !order.returns.some(({ id }) => id === asked.id)) {
    const replacements = wanted.flatMap(({ to, quantity }) => (to ? { ...to, quantity } : []));
    requireUnheld(stock, withOpeningStock(shop, replacements), liveHolds(stock, shop.now()), shop.now());
  }
  return { ...asked, items: wanted };
}

function requireApproved(order: Order, id: string): Order {
  const { status, items } = returnIn(order, id);
  if (status === 'approving') throw queued('The approval');
  if (status !== 'requested') return order;
  const replacements = items.flatMap(({ to }) => (to ? describeItem(to) : [])).join(' and ');
  throw new Refusal(
    'not_enough_stock',
    `There is not enough of ${replacements} to set aside. Decline the return, or add stock first.`,
  );
}
