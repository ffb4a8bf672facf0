import type { Order } from '../../domain/orders/order.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

const ORDERS_SHOWN = 50;

/** Files an order under its browser and its e-mail. Safe to repeat. */
export async function listOrderForShopper(shop: Shop, { serial, browserId, customer }: Order): Promise<void> {
  await Promise.all([
    addToAccount(shop, browserId, [serial]),
    customer &&
      shop.store.update(documents.mailbox(mailboxIdOf(customer.email)), (mailbox) =>
        withSerials(mailbox ?? { orderSerials: [], links: [] }, [serial]),
      ),
  ]);
}

/** A browser's latest orders, newest first. */
export async function ordersOf(shop: Shop, browserId: string): Promise<Order[]> {
  const account = await shop.store.read(documents.account(browserId));
  const serials = (account?.orderSerials ?? []).toSorted((a, b) => b - a).slice(0, ORDERS_SHOWN);
  const orders = await Promise.all(serials.map((serial) => shop.store.read(documents.order(serial))));
  return orders.filter((order) => order !== null);
}

export async function addToAccount(shop: Shop, browserId: string, serials: number[]): Promise<void> {
  await shop.store.update(documents.account(browserId), (account) =>
    withSerials(account ?? { orderSerials: [] }, serials),
  );
}

export function mailboxIdOf(email: string): string {
  return idFor(email.toLowerCase());
}

function withSerials<List extends { orderSerials: number[] }>(list: List, serials: number[]): List {
  const added = serials.filter((serial) => !list.orderSerials.includes(serial));
  return added.length > 0 ? { ...list, orderSerials: [...list.orderSerials, ...added] } : list;
}
