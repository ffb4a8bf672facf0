import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Purchases } from '../../domain/checkout/purchases.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { cancelCheckout, cancelIfLapsed } from './cancel.ts';
import {
  entryOf,
  hasAnyOf,
  identitiesOf,
  overLimit,
  purchasesOf,
  stillOrdered,
  type Limits,
} from './limit-ledger.ts';

/**
 * Counts this checkout against each thing that its customer is known by, or cancels it and refuses. Each count is a
 * conditional write, always in the same order, so of any number of racing checkouts only as many pass as may.
 */
export async function requireWithinCustomerLimit(
  shop: Shop,
  checkout: Checkout,
  limits: Limits,
  marks: readonly string[],
): Promise<void> {
  for (const mark of marks) {
    const { id, isOpen } = (await claim(shop, checkout, limits, mark)) ?? {};
    if (!id) continue;
    if ((await cancelCheckout(shop, checkout.id)) !== 'cancelled')
      throw new Refusal('hold_lapsed', 'That payment was no longer open.');
    const name = checkout.lines.find(({ productId }) => String(productId) === id)?.name;
    const why = isOpen
      ? 'has it in another checkout. Finish that one, or try again in a few minutes'
      : 'has ordered it already';
    throw new Refusal(
      'customer_limit',
      `${name} is limited to ${limits[id]} per customer, and someone with this e-mail or address ${why}. You have not been charged.`,
    );
  }
}

/** Null if it passes. Otherwise the product in question, and whether a checkout that may yet be given up is in the way. */
async function claim(
  shop: Shop,
  checkout: Checkout,
  limits: Limits,
  mark: string,
): Promise<{ id: string; isOpen: boolean } | null> {
  const doc = purchasesOf(mark);
  const own = entryOf(checkout, limits);
  const othersIn = (entries: Purchases | null): Purchases =>
    entries?.filter(({ checkoutId }) => checkoutId !== checkout.id) ?? [];
  const known = new Map(
    await inBatches(
      othersIn(await shop.store.read(doc)).filter(hasAnyOf(limits)),
      async (entry) => [entry.checkoutId, await standingOf(shop, entry, mark)] as const,
    ),
  );

  return shop.store.updateWithResult(doc, (stored) => {
    // One that has come since counts in full.
    const others = othersIn(stored).filter(({ checkoutId }) => known.get(checkoutId) !== null);
    const counted = others.map((entry) => known.get(entry.checkoutId) ?? { entry, isSold: false });
    const id = overLimit([...counted.map(({ entry }) => entry), own], limits);
    if (id)
      return {
        next: stored,
        result: { id, isOpen: counted.some(({ entry, isSold }) => !isSold && id in entry.units) },
      };
    const next = [...others, own];
    return { next: isSame(next, stored) ? stored : next, result: null };
  });
}

/** Null for one that counts no more: it came to nothing, or was paid for under other details. */
async function standingOf(
  shop: Shop,
  entry: Purchases[number],
  mark: string,
): Promise<{ entry: Purchases[number]; isSold: boolean } | null> {
  const checkout = await cancelIfLapsed(shop, entry.checkoutId);
  if (!checkout || (checkout.sold && !identitiesOf(checkout).includes(mark))) return null;
  return { entry: await stillOrdered(shop, entry, checkout), isSold: checkout.sold !== null };
}
