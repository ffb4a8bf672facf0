import type { Order } from '../../domain/order.schema.ts';
import { docs } from '../docs.ts';
import type { Shop } from '../shop.ts';

const ORDERS_SHOWN = 50;

/** Stores a new order and lists it wherever it is looked for. If it is stored already, that one stands. */
export async function fileOrder(shop: Shop, draft: Order): Promise<Order> {
  const order = await shop.store.update(docs.order(draft.serial), (stored) => stored ?? draft);
  await shop.store.update(docs.account(order.browserId), (account) =>
    account?.orderSerials.includes(order.serial)
      ? account
      : { orderSerials: [...(account?.orderSerials ?? []), order.serial] },
  );
  return order;
}

/** Newest first. */
export async function ordersOf(shop: Shop, browserId: string): Promise<Order[]> {
  const account = await shop.store.read(docs.account(browserId));
  const serials = (account?.orderSerials ?? []).toSorted((a, b) => b - a).slice(0, ORDERS_SHOWN);
  const orders = await Promise.all(serials.map((serial) => shop.store.read(docs.order(serial))));
  return orders.filter((order) => order !== null);
}
