import { totalsOfBag } from '../../domain/bag/bag.ts';
import type { Offer } from '../../domain/checkout/deals.ts';
import { priceLines } from '../../domain/pricing/pricing.ts';
import { defaultRate, type Rate } from '../../domain/pricing/rates.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  productsOf,
  readBag,
  refuseEmptyBag,
  requireAllowed,
  requireBuyable,
  type PricedBag,
} from '../bag/bag.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Purchase } from './purchase.ts';

/** Reads the browser's bag and presents it as a `Purchase`, the thing that a checkout pays for. */
export async function bagPurchase(shop: Shop, browserId: string): Promise<Purchase & { bag: PricedBag }> {
  const doc = documents.bag(browserId);
  const bag = await readBag(shop, browserId);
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
  return {
    bag,
    offers,
    products: productsOf(bag, () => true),
    isCodeOnce: bag.discount?.oncePerCustomer ?? false,
    checkoutId: bag.checkoutId,
    terms: { lines, totals, usesCode, wholesale: null, quoteSerial: null, discount },
    requireAllowed: () => requireAllowed(shop, bag),
    requirePayable() {
      if (lines.length === 0) refuseEmptyBag();
      requireBuyable(shop, bag, () => true);
      if (bag.code?.refusal) throw new Refusal('code_refused', `${bag.code.refusal} Remove it to go on.`);
    },
    async claim(id) {
      const claimed = await shop.store.update(doc, (stored) =>
        stored?.checkoutId === null ? { ...stored, checkoutId: id, touchedAt: shop.now() } : stored,
      );
      return claimed?.checkoutId ?? null;
    },
    async release(id) {
      await shop.store.update(doc, (stored) =>
        stored?.checkoutId === id ? { ...stored, checkoutId: null } : stored,
      );
    },
  };
}
