import type { Account } from '../../domain/customers/account.stored.ts';
import { type KnownDetails, knownDetails } from '../../domain/customers/account.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

export async function readDetails(shop: Shop, browserId: string | null): Promise<KnownDetails> {
  return detailsOf(shop, browserId ? await shop.store.read(documents.account(browserId)) : null);
}

export async function chooseDetails(
  shop: Shop,
  browserId: string,
  choices: Pick<Account, keyof KnownDetails>,
): Promise<KnownDetails> {
  const account = await shop.store.update(documents.account(browserId), (stored) => ({
    orderSerials: [],
    ...stored,
    ...choices,
  }));
  return detailsOf(shop, account);
}

/** The orders themselves stay, and "Find my orders" brings them back. */
export async function eraseAccount(shop: Shop, browserId: string): Promise<void> {
  await shop.store.delete(documents.account(browserId).key);
}

async function detailsOf(shop: Shop, account: Account | null): Promise<KnownDetails> {
  const serials = account?.orderSerials ?? [];
  const latest = serials.length > 0 ? await shop.store.read(documents.order(Math.max(...serials))) : null;
  return knownDetails(account, latest);
}
