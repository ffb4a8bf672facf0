import type { Account } from '../../domain/customers/account.stored.ts';
import { NEW_ACCOUNT } from '../../domain/customers/account.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';

const ORDERS_SHOWN = 50;

/** Files an order under its browser and its e-mail. Safe to repeat. */
export async function indexOrderForShopper(
  shop: Shop,
  { serial, browserId, customer }: Order,
): Promise<void> {
  await Promise.all([
    addToAccount(shop, browserId, [serial]),
    customer &&
      shop.store.update(documents.mailbox(mailboxIdOf(customer.email)), (mailbox) =>
        withSerials(mailbox ?? { orderSerials: [], links: [], requests: [] }, [serial]),
      ),
  ]);
}

/** A browser's latest orders, newest first. */
export async function ordersOf(shop: Shop, browserId: string): Promise<Order[]> {
  return ordersIn(shop, browserId, await shop.store.read(documents.account(browserId)), ORDERS_SHOWN);
}

/** An order that a browser found by an e-mail address leaves it when staff correct that address. */
export async function ordersIn(
  shop: Shop,
  browserId: string,
  account: Account | null,
  most: number,
): Promise<Order[]> {
  const { orderSerials, mailboxes } = account ?? NEW_ACCOUNT;
  const orders = await readAll(
    shop.store,
    orderSerials
      .toSorted((a, b) => b - a)
      .slice(0, most)
      .map(documents.order),
  );
  return orders.filter(
    (order) =>
      order.browserId === browserId ||
      !order.emailCorrected ||
      mailboxes.includes(mailboxIdOf(order.customer?.email ?? '')),
  );
}

/** `mailboxId` is the one whose link showed that they are this browser's. */
export async function addToAccount(
  shop: Shop,
  browserId: string,
  serials: number[],
  mailboxId?: string,
): Promise<void> {
  await shop.store.update(documents.account(browserId), (stored) => {
    const account = withSerials(stored ?? NEW_ACCOUNT, serials);
    return mailboxId ? { ...account, mailboxes: [...new Set([...account.mailboxes, mailboxId])] } : account;
  });
}

export function mailboxIdOf(email: string): string {
  return idFor(email.toLowerCase());
}

function withSerials<List extends { orderSerials: number[] }>(list: List, serials: number[]): List {
  const added = serials.filter((serial) => !list.orderSerials.includes(serial));
  return added.length > 0 ? { ...list, orderSerials: [...list.orderSerials, ...added] } : list;
}
