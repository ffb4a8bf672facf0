import type { Account } from '../../domain/customers/account.stored.ts';
import { NEW_ACCOUNT } from '../../domain/customers/account.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { customerIdOf, recordOrders } from './records.ts';

const ORDERS_SHOWN = 50;

/** Adds an order to the account of the browser that placed it, and to its customer's record. Safe to repeat. */
export async function indexOrderForShopper(shop: Shop, order: Order): Promise<void> {
  await Promise.all([addToAccount(shop, order.browserId, [order.serial]), recordOrders(shop, [order])]);
}

/** A browser's latest orders, newest first. */
export async function ordersOf(shop: Shop, browserId: string): Promise<Order[]> {
  return ordersIn(shop, browserId, await shop.store.read(documents.account(browserId)), ORDERS_SHOWN);
}

/**
 * Reads up to `most` of an account's orders, newest first: its own, and those of each e-mail address that it has
 * verified. An order that the browser found through "Find my orders" is left out once staff have corrected its
 * e-mail to an address that the browser has not verified.
 */
export async function ordersIn(
  shop: Shop,
  browserId: string,
  account: Account | null,
  most: number,
): Promise<Order[]> {
  const { orderSerials, mailboxes } = account ?? NEW_ACCOUNT;
  const ofCustomers = (await readAll(shop.store, mailboxes.map(documents.customer))).flatMap(
    (each) => each.orderSerials,
  );
  const orders = await readAll(
    shop.store,
    [...new Set([...orderSerials, ...ofCustomers])]
      .sort((a, b) => b - a)
      .slice(0, most)
      .map(documents.order),
  );
  return orders.filter(
    (order) =>
      order.browserId === browserId ||
      !order.emailCorrected ||
      mailboxes.includes(customerIdOf(order.customer?.email ?? '')),
  );
}

/**
 * Adds orders to a browser's account. If they came from a "Find my orders" link, `customerId` is the customer
 * whose e-mail address the link verified.
 */
export async function addToAccount(
  shop: Shop,
  browserId: string,
  serials: number[],
  customerId?: string,
): Promise<void> {
  await shop.store.update(documents.account(browserId), (stored) => {
    const account = withSerials(stored ?? NEW_ACCOUNT, serials);
    return customerId ? { ...account, mailboxes: [...new Set([...account.mailboxes, customerId])] } : account;
  });
}

function withSerials(account: Account, serials: number[]): Account {
  const added = serials.filter((serial) => !account.orderSerials.includes(serial));
  return added.length > 0 ? { ...account, orderSerials: [...account.orderSerials, ...added] } : account;
}
