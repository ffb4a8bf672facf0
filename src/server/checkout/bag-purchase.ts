import { offersOn, totalsOfBag } from '../../domain/bag/bag.ts';
import type { Offer } from '../../domain/checkout/offers.ts';
import { whyOutdone } from '../../domain/discounts/discount-words.ts';
import { bestDiscount, type DiscountTerms } from '../../domain/discounts/saving.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { priceLines } from '../../domain/pricing/pricing.ts';
import { defaultRate, type Rate } from '../../domain/pricing/rates.ts';
import { Refusal } from '../../domain/refusal.ts';
import { holdOf } from '../../domain/stock/stock.ts';
import { refuseEmptyBag, requireAllowed, requireBuyable } from '../bag/checks.ts';
import { priceStoredBag, productsOf, type PricedBag } from '../bag/priced-bag.ts';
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
  const lines = bag.items.map(({ id, available, previousPrice, offers, ...line }) => line);
  const { rates } = shop.settings.shipping;
  const counted = countedDiscount(bag, rates);
  const offerAt = (rate: Rate): Offer => ({
    rate,
    totals: totalsOfBag(bag, rate),
    usesCode: counted?.savesAt(rate) ?? false,
  });
  const offers = rates.map(offerAt);
  const { totals, usesCode } = offerAt(defaultRate(rates));
  const typed = counted?.code === bag.discount?.code ? bag.discount : null;
  const discount = counted ? { code: counted.code, uses: typed?.uses ?? null } : null;
  // If the latest checkout could not write its stock hold, as under heavy load, the shopper's units may still be
  // held by an earlier checkout that it replaced.
  const heldBy =
    checkout && [checkout.id, ...checkout.replaces].find((id) => holdOf(bag.storefront.stock, id));
  return {
    bag,
    offers: isGiftCardsOnly(lines) ? [{ rate: null, totals, usesCode }] : offers,
    products: productsOf(bag, () => true),
    isCodeOnce: typed?.oncePerCustomer ?? false,
    checkout,
    isHeld: checkout !== null && heldBy === checkout.id,
    changedAt: stored?.touchedAt ?? shop.now(),
    reread: () => bagPurchase(shop, browserId),
    terms: { lines, totals, usesCode, wholesale: null, quoteSerial: null, discount, source: stored?.source },
    requireAllowed: () => requireAllowed(shop, bag),
    requirePayable() {
      if (lines.length === 0) refuseEmptyBag();
      requireBuyable(shop, { ...bag, checkoutId: heldBy ?? bag.checkoutId }, () => true);
      // A code that has stopped working is no loss if an automatic offer does as well.
      const { code, items } = bag;
      if (code?.refusal && !whyOutdone(code, offersOn(items), items.filter(isGoods)))
        throw new Refusal('code_refused', `${code.refusal} Remove it to go on.`);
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

interface CountedDiscount {
  code: string;
  savesAt(rate: Rate): boolean;
}

/**
 * The one discount that the order will name, and count as used. That is the code that the shopper typed, if it
 * saves anything beyond the automatic offers, since only a code has usage limits to enforce. Otherwise it is the
 * best offer that lowers the price of the goods, or else one that gives free shipping.
 */
function countedDiscount(bag: PricedBag, rates: readonly Rate[]): CountedDiscount | undefined {
  const totalWith = (discounts: readonly DiscountTerms[], rate: Rate): number =>
    priceLines(bag.items, rate, discounts).total;
  const candidate = (terms: DiscountTerms, beside: readonly DiscountTerms[] = []): CountedDiscount => ({
    code: terms.code,
    savesAt: (rate) => totalWith([...beside, terms], rate) < totalWith(beside, rate),
  });
  const offers = offersOn(bag.items);
  const best = bestDiscount(offers, bag.items.filter(isGoods));
  const candidates = [
    ...(bag.code && !bag.code.refusal ? [candidate(bag.code, offers)] : []),
    ...(best ? [best] : offers).map((offer) => candidate(offer)),
  ];
  return candidates.find(({ savesAt }) => rates.some(savesAt));
}
