// Changes the lines of a stored bag.
import type { Bag } from '../../domain/bag/bag.stored.ts';
import { addToBag, EMPTY_BAG, withQuantity } from '../../domain/bag/bag.ts';
import type { Options } from '../../domain/catalogue/product.ts';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { applyOnce } from '../../domain/idempotency.ts';
import { Refusal, notAllowed } from '../../domain/refusal.ts';
import { sourceOf } from '../../domain/traffic/source.ts';
import { noSuchProduct } from '../catalogue/products.ts';
import { tryReadingDiscounts } from '../discounts/reading.ts';
import { readEnteredCards } from '../gift-cards/entered.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { findStocked, readStorefront, requireVariant, type Storefront } from '../stock/storefront.ts';
import { documents } from '../storage/documents.ts';
import { requireBuyable } from './checks.ts';
import { scheduleBagExpiry } from './expiry.ts';
import { discountsFor, priceBag, productIdsIn, readBag, type PricedBag } from './priced-bag.ts';

interface NewItem extends Partial<Options> {
  productId: number;
  quantity: number;
  sku?: string | undefined;
  /** The idempotency key: an item that is sent again with the same id is added only once. */
  id?: string | undefined;
}

export function addItem(
  shop: Shop,
  browserId: string,
  { id, ...item }: NewItem,
  adding: AddOptions,
): Promise<PricedBag> {
  const { productId, quantity, ...options } = item;
  const request = keyedRequest(id, item, shop.now());

  function withItem(bag: Bag, storefront: Storefront): Bag {
    const product = findStocked(storefront, productId, bag.checkoutId) ?? noSuchProduct();
    // Match by SKU first: a prebuilt page may still use a colour name that staff have since changed.
    const variant =
      product.variants.find(({ sku }) => sku === options.sku) ?? requireVariant(product, options);
    const withAddedItem = addToBag(bag, product, variant, quantity);
    requireBuyable(shop, priceBag(shop, withAddedItem, storefront), ({ sku }) => sku === variant.sku);
    return withAddedItem;
  }

  return changeBag(
    shop,
    browserId,
    (bag, storefront) => applyOnce(bag, request, () => withItem(bag, storefront)),
    { added: [productId], ...adding },
  );
}

export function setQuantity(
  shop: Shop,
  browserId: string,
  lineId: number,
  quantity: number,
): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag, storefront) => {
    const line = bag.lines.find(({ id }) => id === lineId) ?? noSuchLine();
    if (line.giftCard && quantity > 1) notAllowed('Add each gift card by itself, with its own message.');
    const changed = { ...bag, lines: withQuantity(bag.lines, lineId, quantity) };
    // Lowering a quantity is always allowed, so that a shopper can fix a bag that exceeds the stock.
    if (quantity > line.quantity)
      requireBuyable(shop, priceBag(shop, changed, storefront), ({ id }) => id === lineId);
    return changed;
  });
}

export function clearBag(shop: Shop, browserId: string): Promise<PricedBag> {
  return changeBag(shop, browserId, (bag) =>
    bag.lines.length > 0 ? { ...bag, lines: [], code: null } : bag,
  );
}

export function noSuchLine(): never {
  throw new Refusal('not_found', 'That item is no longer in your bag.');
}

export interface AddOptions {
  /**
   * Set if the browser sent no cookie, and so probably has no bag. The first read of the bag is then skipped. If a
   * bag exists after all, the write detects it and applies the change to that bag.
   */
  isNewBrowser?: boolean;
  /**
   * Applies the rate limit on new bags, and is called only if the browser has no bag yet. It runs `create` to
   * write the bag. It may refuse before doing so, or afterwards, in which case it must call `undo`.
   */
  limitNewBags?<T>(create: () => Promise<T>, undo: (created: T) => Promise<void>): Promise<T>;
  /**
   * The query string of the link that last brought the shopper to the site. It sets the bag's `source`, which
   * attributes the sale to a campaign or referrer. If omitted, `source` stays as it is.
   */
  arrival?: string | undefined;
}

interface ChangeOptions extends AddOptions {
  /** The ids of products that the change may add, so that they are loaded too. */
  added?: readonly number[];
  /** The shop's discounts, if the caller has read them already. */
  discounts?: Discount[];
}

/** Applies `change` to the browser's stored bag, creating the bag if needed, and returns it priced. */
export async function changeBag(
  shop: Shop,
  browserId: string,
  change: (bag: Bag, storefront: Storefront) => Bag,
  { added = [], discounts: known, isNewBrowser = false, limitNewBags, arrival }: ChangeOptions = {},
): Promise<PricedBag> {
  // Shoppers who compete for stock at checkout are served in order of `touchedAt`. Take the time before any
  // storage call, so that a slow read does not cost a shopper their place.
  const touchedAt = shop.now();
  const doc = documents.bag(browserId);
  const reading = isNewBrowser ? null : shop.store.read(doc);
  const [found, storefront] = await Promise.all([
    reading,
    readStorefront(shop, async () => [...productIdsIn(await reading), ...added]),
  ]);
  // Try the change on the bag that was just read, and discard the result. During a product launch most
  // changes are refused for lack of stock, and throwing here saves them any further storage calls.
  change(found ?? EMPTY_BAG, storefront);

  const save = (): Promise<{ bag: Bag; isNew: boolean }> =>
    shop.store.updateWithResult(
      doc,
      (stored) => {
        const current = stored ?? EMPTY_BAG;
        const changed = change(current, storefront);
        const source = arrival === undefined ? changed.source : (sourceOf(arrival) ?? undefined);
        const next = changed === current ? stored : { ...changed, source, touchedAt };
        return { next, result: { bag: next ?? EMPTY_BAG, isNew: stored === null && next !== null } };
      },
      { isLikelyNew: isNewBrowser },
    );
  const saving =
    found || !limitNewBags
      ? save()
      : limitNewBags(save, async ({ isNew }) => (isNew ? shop.store.delete(doc.key) : undefined));
  const saved = saving.then(({ bag, isNew }) => {
    if (isNew) shop.defer('bag.expiry', scheduleBagExpiry(shop, browserId));
    return bag;
  });
  // Read the discounts in parallel with the write. That adds no waiting time, and a change that was refused above
  // never reads them. If the read fails, `finally` still waits for the write to finish before the error is thrown.
  const [bag, read] = await Promise.all([saved, known ?? tryReadingDiscounts(shop).finally(() => saved)]);
  // Another tab may have just added a product that was not loaded above. If so, read everything again.
  const hasAllProducts = productIdsIn(bag).every((id) => storefront.products.some((each) => each.id === id));
  if (!hasAllProducts) return readBag(shop, browserId);
  const [discounts, giftCards] = await Promise.all([
    discountsFor(shop, bag, read),
    readEnteredCards(shop, bag),
  ]);
  return { ...priceBag(shop, bag, storefront, discounts), giftCards };
}
