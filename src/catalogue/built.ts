// The catalogue that pages are built from: content/, plus the staff edits, stock and reviews in the storage
// snapshot (the file that SHOP_SNAPSHOT names). Runs only during the build.
import { productAt, withEdits } from '../domain/catalogue/product-entry.ts';
import type { RatedProduct } from '../domain/catalogue/product.ts';
import { withOffers } from '../domain/discounts/offers.ts';
import type { BuiltFrom } from '../domain/publishing/publishing.schema.ts';
import { ratingOf, type Review } from '../domain/reviews/review.ts';
import { collectionPages, collectionsIn } from '../domain/showcase/collections.ts';
import { withPreOrdersOf } from '../domain/stock/pre-orders.ts';
import { NO_STOCK, withStock } from '../domain/stock/stock.ts';
import { builtContent } from './built-content.ts';
import { products } from './products.ts';
import { snapshot } from './published.ts';
import { settings } from './settings.ts';

const stock = { ...NO_STOCK, shelf: snapshot.shelf };

const builtAt = Date.now();

export function builtReviews(productId: number): Review[] {
  return snapshot.reviews[productId] ?? [];
}

const collections = collectionsIn(builtContent);

const stocked = withEdits(products, snapshot.edits)
  .filter(({ hidden }) => !hidden)
  .map((product) => productAt(product, builtAt, settings.timeZone))
  .map((product) => ({
    ...withStock(product, withPreOrdersOf(stock, [product], builtAt), []),
    rating: ratingOf(builtReviews(product.id)),
  }))
  .sort((a, b) => b.id - a.id);

/** The products that are not hidden, newest first, with their stock and offers as of the snapshot. */
export const builtProducts: RatedProduct[] = withOffers(stocked, snapshot.offers, {
  now: builtAt,
  timeZone: settings.timeZone,
  collections,
  rates: settings.shipping.rates,
});

export const builtFrom: BuiltFrom = {
  changes: snapshot.changes,
  builtAt,
  staleAt: builtProducts.flatMap(({ changesAt }) => changesAt ?? []).sort((a, b) => a - b)[0],
  productIds: builtProducts.map(({ id }) => id),
};

export const categories = [...new Set(builtProducts.map(({ category }) => category))].sort();

export const builtCollections = collectionPages(collections, builtProducts);
