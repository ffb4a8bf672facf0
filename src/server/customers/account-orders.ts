import type { Account } from '../../domain/customers/account.stored.ts';
import { NEW_ACCOUNT } from '../../domain/customers/account.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';

const ORDERS_SHOWN = 50;

/**
 * Adds an order to the account of the browser that placed it, and to the mailbox (the list of orders) of its
 * e-mail address. Safe to repeat.
 */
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

/**
 * Reads up to `most` of an account's orders, newest first: its own, and those of each address that it has verified. An order that the browser found through "Find my
 * orders" is left out once staff have corrected its e-mail to an address that the browser has not verified.
 */
export async function ordersIn(
  shop: Shop,
  browserId: string,
  account: Account | null,
  most: number,
): Promise<Order[]> {
  const { orderSerials, mailboxes } = account ?? NEW_ACCOUNT;
  const ofMailboxes = (await readAll(shop.store, mailboxes.map(documents.mailbox))).flatMap(
    (each) => each.orderSerials,
  );
  const orders = await readAll(
    shop.store,
    [...new Set([...orderSerials, ...ofMailboxes])]
      .sort((a, b) => b - a)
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

/**
 * Adds orders to a browser's account. If they came from a "Find my orders" link, `mailboxId` is the hash of
 * the e-mail address that the link verified.
 */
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
