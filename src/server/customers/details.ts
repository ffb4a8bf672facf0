import type { Account } from '../../domain/customers/account.stored.ts';
import {
  knownDetails,
  NEW_ACCOUNT,
  type KnownDetails,
  hasOwnAddress,
} from '../../domain/customers/account.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { ordersIn } from './account-orders.ts';

/** How many of the latest orders are searched for a shipping address, when the newest order has none. */
const ORDERS_SEARCHED = 10;

export async function readDetails(shop: Shop, browserId: string | null): Promise<KnownDetails> {
  return browserId
    ? detailsOf(shop, browserId, await shop.store.read(documents.account(browserId)))
    : knownDetails(null, []);
}

export async function chooseDetails(
  shop: Shop,
  browserId: string,
  choices: Pick<Account, keyof KnownDetails>,
): Promise<KnownDetails> {
  const account = await shop.store.update(documents.account(browserId), (stored) => ({
    ...NEW_ACCOUNT,
    ...stored,
    ...choices,
  }));
  return detailsOf(shop, browserId, account);
}

/** Clears a browser's account. Its orders stay in the shop, and "Find my orders" brings them back. */
export async function eraseAccount(shop: Shop, browserId: string): Promise<void> {
  // Empty the account instead of deleting it. The backup code treats a missing account as lost data, and a repair
  // would restore it.
  await shop.store.update(documents.account(browserId), (stored) => stored && NEW_ACCOUNT);
}

async function detailsOf(shop: Shop, browserId: string, account: Account | null): Promise<KnownDetails> {
  const latest = await ordersIn(shop, browserId, account, 1);
  return knownDetails(
    account,
    latest.every(hasOwnAddress) ? latest : await ordersIn(shop, browserId, account, ORDERS_SEARCHED),
  );
}
