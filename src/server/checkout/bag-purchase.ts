import { totalsOfBag } from '../../domain/bag/bag.ts';
import type { Offer } from '../../domain/checkout/offers.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { priceLines } from '../../domain/pricing/pricing.ts';
import { defaultRate, type Rate } from '../../domain/pricing/rates.ts';
import { Refusal } from '../../domain/refusal.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import { productsOf, priceStoredBag, refuseEmptyBag, requireAllowed, requireBuyable } from '../bag/bag.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readCheckout, type Purchase } from './purchase.ts';

/** Reads the browser's bag and presents it as a `Purchase`, the thing that a checkout pays for. */
export async function bagPurchase(shop: Shop, browserId: string): Promise<Purchase> {
  const doc = documents.bag(browserId);
  const reading = shop.store.read(doc);
  const [stored, bag, checkout] = await Promise.all([
    reading,
    priceStoredBag(shop, reading),
    reading.then((found) => readCheckout(shop, found?.checkoutId)),
  ]);
  const lines = bag.items.map(({ id, available, previousPrice, ...line }) => line);
  const { rates } = shop.settings.shipping;
  const offerAt = (rate: Rate): Offer => {
    const totals = totalsOfBag(bag, rate);
    // A discount code that saves nothing, as when the bag is below its minimum, does not count as used.
    return { rate, totals, usesCode: totals.total < priceLines(lines, rate).total };
  };
  const offers = rates.map(offerAt);
  const { totals, usesCode } = offerAt(defaultRate(rates));
  const codeSavesAtSomeRate = offers.some((offer) => offer.usesCode);
  const discount =
    bag.discount && codeSavesAtSomeRate ? { code: bag.discount.code, uses: bag.discount.uses } : null;
  // After a busy moment, the shopper's units may still be held by a checkout that the latest one replaced.
  const heldBy =
    checkout && [checkout.id, ...checkout.replaces].find((id) => holdOf(bag.storefront.stock, id));
  return {
    bag,
    offers: isGiftCardsOnly(lines) ? [{ rate: null, totals, usesCode }] : offers,
    products: productsOf(bag, () => true),
    isCodeOnce: bag.discount?.oncePerCustomer ?? false,
    checkout,
    isHeld: checkout !== null && heldBy === checkout.id,
    changedAt: stored?.touchedAt ?? shop.now(),
    reread: () => bagPurchase(shop, browserId),
    terms: { lines, totals, usesCode, wholesale: null, quoteSerial: null, discount },
    requireAllowed: () => requireAllowed(shop, bag),
    requirePayable() {
      if (lines.length === 0) refuseEmptyBag();
      requireBuyable(shop, { ...bag, checkoutId: heldBy ?? bag.checkoutId }, () => true);
      if (bag.code?.refusal) throw new Refusal('code_refused', `${bag.code.refusal} Remove it to go on.`);
    },
    async claim(id) {
      const claimed = await shop.store.update(doc, (current) =>
        current && [null, checkout?.id].includes(current.checkoutId)
          ? { ...current, checkoutId: id, touchedAt: shop.now() }
          : current,
      );
      return claimed?.checkoutId ?? null;
    },
    async release(id) {
      await shop.store.update(doc, (current) =>
        current?.checkoutId === id ? { ...current, checkoutId: null } : current,
      );
    },
  };
}
