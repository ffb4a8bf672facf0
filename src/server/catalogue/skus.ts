import type { Edits } from '../../domain/catalogue/edits.stored.ts';
import { withEdits } from '../../domain/catalogue/product-entry.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import type { Shop } from '../shop.ts';

/** The id of the product that each SKU belongs to. A removed product keeps its SKUs. */
export function skuOwners({ products }: Shop, edits: Edits): Map<string, number> {
  const removed = [...Object.values(edits.overrides), ...edits.created].filter((edit) => edit.removed);
  return new Map(
    [...removed, ...products, ...withEdits(products, edits)].flatMap(({ entry }) =>
      entry.variants.map(({ sku }) => [sku, entry.id] as const),
    ),
  );
}

/** SKUs that no product has now, and that a new variant must not be given. */
export function retiredSkusOf(shop: Shop, edits: Edits, stock: Stock): string[] {
  const products = withEdits(shop.products, edits);
  const inUse = new Set(products.flatMap(({ variants }) => variants.map(({ sku }) => sku)));
  const everUsed = new Set([...skuOwners(shop, edits).keys(), ...Object.keys(stock.shelf)]);
  return [...everUsed].filter((sku) => !inUse.has(sku));
}
