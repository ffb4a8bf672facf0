import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Purchases } from '../../domain/checkout/purchases.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { cancelCheckout, cancelIfLapsed } from './cancel.ts';
import {
  ledgerEntryOf,
  hasAnyOf,
  identitiesOf,
  productOverLimit,
  limitLedgerDoc,
  withoutCancelledUnits,
  type Limits,
} from './limit-ledger.ts';

/**
 * Enforces per-customer product limits. Records this checkout under each of the customer's identities (e-mail
 * and postal address), or refuses if that would exceed a limit. Each record is a conditional
 * write, made in a fixed order, so concurrent checkouts cannot exceed the limit together.
 */
export async function requireWithinCustomerLimit(
  shop: Shop,
  checkout: Checkout,
  limits: Limits,
  identities: readonly string[],
): Promise<void> {
  for (const identity of identities) {
    const { id, isOpen } = (await recordIfWithinLimits(shop, checkout, limits, identity)) ?? {};
    if (!id) continue;
    // The product's units must not stay held for somebody who cannot buy them. If the bag has nothing else, cancel
    // the checkout. Otherwise the refusal carries `removedProductId`, and `startPayment` takes that product out of
    // the bag and holds the rest again.
    const hasOthers = checkout.lines.some(({ productId }) => String(productId) !== id);
    if (!hasOthers && (await cancelCheckout(shop, checkout.id)) !== 'cancelled')
      throw new Refusal('hold_lapsed', 'That payment was no longer open.');
    const name = checkout.lines.find(({ productId }) => String(productId) === id)?.name;
    const why = isOpen
      ? 'has it in another checkout. Finish that one, or try again in a few minutes'
      : 'has ordered it already';
    throw new Refusal(
      'customer_limit',
      `${name} is limited to ${limits[id]} per customer, and someone with this e-mail or address ${why}. You have not been charged.${hasOthers ? ' We took it out of your bag, and the rest is still held.' : ''}`,
      hasOthers ? { details: { removedProductId: Number(id) } } : {},
    );
  }
}

/**
 * Records the checkout under one identity and returns null. If that would exceed a limit, returns the
 * product's `id` instead, with `isOpen` true if another unpaid checkout also has that product.
 */
async function recordIfWithinLimits(
  shop: Shop,
  checkout: Checkout,
  limits: Limits,
  identity: string,
): Promise<{ id: string; isOpen: boolean } | null> {
  const doc = limitLedgerDoc(identity);
  const own = ledgerEntryOf(checkout);
  const othersIn = (entries: Purchases | null): Purchases =>
    entries?.filter(({ checkoutId }) => checkoutId !== checkout.id) ?? [];
  // Most buyers have never had the product, and then this one write is all that is needed.
  const found = await shop.store.update(doc, (stored) => {
    const next = [...othersIn(stored), own];
    return othersIn(stored).some(hasAnyOf(limits)) || isSame(next, stored) ? stored : next;
  });
  if (!othersIn(found).some(hasAnyOf(limits))) return null;

  const known = new Map(
    await inBatches(
      othersIn(found).filter(hasAnyOf(limits)),
      async (entry) => [entry.checkoutId, await currentEntryOf(shop, entry, identity)] as const,
    ),
  );

  return shop.store.updateWithResult(doc, (stored) => {
    // An entry added since the read above is not in `known`, so all of its units count.
    const others = othersIn(stored).filter(({ checkoutId }) => known.get(checkoutId) !== null);
    const counted = others.map((entry) => known.get(entry.checkoutId) ?? { entry, isSold: false });
    const id = productOverLimit([...counted.map(({ entry }) => entry), own], limits);
    if (id)
      return {
        next: stored,
        result: { id, isOpen: counted.some(({ entry, isSold }) => !isSold && id in entry.units) },
      };
    const next = [...others, own];
    return { next: isSame(next, stored) ? stored : next, result: null };
  });
}

/**
 * An earlier checkout's entry, with only the units that still count towards the limit. Null if that checkout
 * was cancelled, or was paid under a different identity.
 */
async function currentEntryOf(
  shop: Shop,
  entry: Purchases[number],
  identity: string,
): Promise<{ entry: Purchases[number]; isSold: boolean } | null> {
  const checkout = await cancelIfLapsed(shop, entry.checkoutId);
  if (!checkout || (checkout.sold && !identitiesOf(checkout).includes(identity))) return null;
  return { entry: await withoutCancelledUnits(shop, entry, checkout), isSold: checkout.sold !== null };
}
