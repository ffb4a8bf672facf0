// Reads a bag, and prices it with today's products, stock, discounts and gift cards.
import { withDiscounts } from '../../domain/bag/bag-discounts.ts';
import type { Bag } from '../../domain/bag/bag.stored.ts';
import { EMPTY_BAG, viewBag, type BagItem, type BagView } from '../../domain/bag/bag.ts';
import type { Product } from '../../domain/catalogue/product.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { whyInactive } from '../../domain/discounts/discount.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { whyUsedUp } from '../../domain/stock/code-uses.ts';
import { offerContextOf, readDiscounts, tryReadingDiscounts } from '../discounts/reading.ts';
import { readEnteredCards } from '../gift-cards/entered.ts';
import type { Shop } from '../shop.ts';
import { findStocked, holdsAgainst, readStorefront, type Storefront } from '../stock/storefront.ts';
import { documents } from '../storage/documents.ts';

/** A shopping bag with its prices, plus the products and stock (`storefront`) that it was priced from. */
export interface PricedBag extends BagView {
  checkoutId: string | null;
  /** The discount whose code the shopper entered, or null if there is none. */
  discount: Discount | null;
  storefront: Storefront;
}

export function readBag(shop: Shop, browserId: string): Promise<PricedBag> {
  return priceStoredBag(shop, shop.store.read(documents.bag(browserId)));
}

/** Prices a bag that is still being read, so that the products and the stock are read at the same time. */
export async function priceStoredBag(shop: Shop, reading: Promise<Bag | null>): Promise<PricedBag> {
  const [bag, storefront, discounts, giftCards] = await Promise.all([
    reading,
    readStorefront(shop, async () => productIdsIn(await reading)),
    Promise.all([reading, tryReadingDiscounts(shop)]).then(([found, read]) =>
      discountsFor(shop, found, read),
    ),
    reading.then((found) => readEnteredCards(shop, found)),
  ]);
  return { ...priceBag(shop, bag ?? EMPTY_BAG, storefront, discounts), giftCards };
}

/**
 * The discounts with which to price the bag. `read` is the result of `tryReadingDiscounts`, which is null if they
 * could not be read. A bag without a discount code is then priced with none. For a bag with a code, they are read
 * again with `readDiscounts`, which throws on failure, so that the code is never silently ignored.
 */
export async function discountsFor(
  shop: Shop,
  bag: Bag | null,
  read: Discount[] | null,
): Promise<Discount[]> {
  return read ?? (bag?.code ? readDiscounts(shop) : []);
}

export function productIdsIn(bag: Bag | null): number[] {
  return bag?.lines.filter(isGoods).map(({ productId }) => productId) ?? [];
}

export function priceBag(
  shop: Shop,
  bag: Bag,
  storefront: Storefront,
  discounts: readonly Discount[] = [],
): PricedBag {
  const { checkoutId } = bag;
  const view = viewBag(
    bag,
    (id) => findStocked(storefront, id, checkoutId),
    shop.settings.giftCards?.amounts ?? [],
  );
  if (discounts.length === 0) return { ...view, checkoutId, discount: null, storefront };
  const { now, stock } = storefront;
  const discount = discounts.find(({ code, automatic }) => code === bag.code && !automatic) ?? null;
  const typed = discount && {
    discount,
    refusal:
      whyInactive(discount, now, shop.settings.timeZone) ??
      whyUsedUp(discount, stock, holdsAgainst(storefront, checkoutId)),
  };
  const products = productsOf({ ...view, storefront }, () => true);
  const discounted = withDiscounts(view, { products, discounts, typed }, offerContextOf(shop, now));
  return { ...discounted, checkoutId, discount, storefront };
}

/** The products of the bag's items that `checked` selects. */
export function productsOf(
  { items, storefront }: Pick<PricedBag, 'items' | 'storefront'>,
  checked: (item: BagItem) => boolean,
): Product[] {
  return storefront.products.filter(({ id }) => items.some((item) => item.productId === id && checked(item)));
}
