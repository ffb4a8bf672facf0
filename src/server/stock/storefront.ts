import type { Product, StockedProduct } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Hold, Stock } from '../../domain/stock.schema.ts';
import { liveHolds, withStock } from '../../domain/stock.ts';
import type { Shop } from '../shop.ts';
import { readStock } from './stock.ts';

/** What is for sale at one moment. */
export interface Storefront {
  products: readonly Product[];
  stock: Stock;
  now: number;
}

export async function readStorefront(shop: Shop): Promise<Storefront> {
  const products = shop.products.filter(({ hidden }) => !hidden);
  return { products, stock: await readStock(shop), now: shop.now() };
}

/** The holds that stand in a shopper's way: the live ones, less that of their own checkout. */
export function holdsAgainst({ stock, now }: Storefront, ownCheckoutId: string | null): Hold[] {
  return liveHolds(stock, now).filter(({ checkoutId }) => checkoutId !== ownCheckoutId);
}

export function stockedProducts(storefront: Storefront): StockedProduct[] {
  const holds = holdsAgainst(storefront, null);
  return storefront.products.map((product) => withStock(product, storefront.stock, holds));
}

export function findStocked(
  storefront: Storefront,
  id: number,
  ownCheckoutId: string | null = null,
): StockedProduct | undefined {
  const product = storefront.products.find((each) => each.id === id);
  return product && withStock(product, storefront.stock, holdsAgainst(storefront, ownCheckoutId));
}

export function noSuchProduct(): never {
  throw new Refusal('not_found', "The product you're looking for doesn't exist.");
}
