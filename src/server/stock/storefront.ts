import {
  chooseVariant,
  sizesOf,
  type Options,
  type Product,
  type StockedProduct,
  type StockedVariant,
} from '../../domain/catalogue/product.ts';
import { isSameSize, knownSize, ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { releaseTimeFor } from '../../domain/drops/early-access.ts';
import { withPreOrdersOf } from '../../domain/stock/pre-orders.ts';
import type { Hold, Stock } from '../../domain/stock/stock.stored.ts';
import { liveHolds, withStock, type SkuWithOpeningStock } from '../../domain/stock/stock.ts';
import type { NeededProductIds } from '../catalogue/edits.ts';
import { noSuchVariant, readProducts } from '../catalogue/products.ts';
import { isSameSecret } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { updatePreOrders } from './pre-orders.ts';
import { readStock } from './stock.ts';

/** What is for sale at one moment. */
export interface Storefront {
  products: readonly Product[];
  stock: Stock;
  now: number;
}

export async function readStorefront(shop: Shop, needed?: NeededProductIds): Promise<Storefront> {
  const [all, found, plans] = await Promise.all([
    readProducts(shop, needed),
    readStock(shop),
    shop.earlyKey ? shop.store.read(documents.dropPlans) : null,
  ]);
  const now = shop.now();
  const stock = withPreOrdersOf(found, all, now) === found ? found : await updatePreOrders(shop);
  const products = all.filter(({ hidden }) => !hidden);
  const pass = plans?.find(({ key }) => isSameSecret(shop.earlyKey ?? '', key));
  return {
    products: pass
      ? products.map((each) => ({ ...each, opensAt: releaseTimeFor(each, pass, now) }))
      : products,
    stock,
    now,
  };
}

/** The holds that reduce what a shopper can buy: all unexpired holds except that of their own checkout. */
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

/**
 * Adds to each line its variant's opening stock from the catalogue file, which is the count to use for a SKU
 * that the stock document does not have yet.
 */
export function withOpeningStock<Line extends { productId: number; sku: string }>(
  { products }: Shop,
  lines: readonly Line[],
): (Line & SkuWithOpeningStock)[] {
  return lines.map((line) => {
    const variant = products
      .find(({ id }) => id === line.productId)
      ?.variants.find(({ sku }) => sku === line.sku);
    return { ...line, openingStock: variant?.openingStock ?? 0 };
  });
}

export function requireVariant(
  product: StockedProduct,
  { size = null, color = null }: Partial<Options>,
): StockedVariant {
  const sizeless = isSameSize(size, ONE_SIZE) && product.variants.every((variant) => variant.size === null);
  const spelled = size && knownSize(size, sizesOf(product.variants));
  const variant = chooseVariant(product.variants, { size: sizeless ? null : spelled, color });
  return variant ?? noSuchVariant(product.name, { size, color });
}
