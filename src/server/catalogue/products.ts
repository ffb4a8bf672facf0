import { productAt, withEdits } from '../../domain/catalogue/product-entry.ts';
import { describeOptions, type Options, type Product, type Variant } from '../../domain/catalogue/product.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { orderLineOf } from '../../domain/pricing/line.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { readEdits, type NeededProductIds } from './edits.ts';

/**
 * The products as they are now, with staff's edits applied and hidden products included. With `needed`, the
 * result may hold only the products that `needed` names.
 */
export async function readProducts(shop: Shop, needed?: NeededProductIds): Promise<Product[]> {
  const { only, ...edits } = await readEdits(shop, needed);
  return withEdits(shop.products, edits)
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((product) => productAt(product, shop.now(), shop.settings.timeZone));
}

/** The `needed` argument for `readProducts` that names the products in `lines`. */
export function productsIn(lines: readonly { productId: number }[]): NeededProductIds {
  return () => lines.map(({ productId }) => productId);
}

export async function requireListed(shop: Shop, productId: number): Promise<Product> {
  return (
    (await readProducts(shop, () => [productId])).find(({ id, hidden }) => id === productId && !hidden) ??
    noSuchProduct()
  );
}

/**
 * Keeps only the products whose page has been built, so that nothing links to a 404. If the deployed site's list of
 * product pages cannot be read, keeps the products that are not hidden in the catalogue file.
 */
export async function onlyPublished<P extends { id: number }>(
  shop: Shop,
  products: readonly P[],
): Promise<P[]> {
  const built = (await shop.site.builtFrom())?.productIds;
  const ids = new Set(built ?? shop.products.filter(({ hidden }) => !hidden).map(({ id }) => id));
  return products.filter(({ id }) => ids.has(id));
}

export function noSuchProduct(): never {
  throw new Refusal('not_found', "The product you're looking for doesn't exist.");
}

export function noSuchVariant(name: string, options: Options): never {
  throw new Refusal('unknown_variant', `${name} does not come in ${describeOptions(options)}.`);
}

/** Each variant, with its product's name. */
export function variantsBySku(products: readonly Product[]): Map<string, Variant & { name: string }> {
  return new Map(
    products.flatMap(({ name, variants }) =>
      variants.map((variant) => [variant.sku, { ...variant, name }] as const),
    ),
  );
}

export function noSuchSku(sku: string): never {
  throw new Refusal('unknown_variant', `The catalog has no item ${sku}.`);
}

/** An order line for this SKU, at today's price. */
export function lineOfSku(products: readonly Product[], sku: string, quantity: number): OrderLine {
  const product = products.find(({ variants }) => variants.some((each) => each.sku === sku));
  const variant = product?.variants.find((each) => each.sku === sku);
  return product && variant ? orderLineOf(product, variant, quantity) : noSuchSku(sku);
}
