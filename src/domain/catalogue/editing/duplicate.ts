import type { CatalogueEntry } from '../product.schema.ts';

/** The start of a new product that is like `entry`. It has SKUs of its own and no stock, and no handle until it is saved. */
export function duplicateOf(entry: CatalogueEntry, newSku: () => string): CatalogueEntry {
  return {
    ...entry,
    handle: '',
    name: `${entry.name} copy`,
    variants: entry.variants.map((variant) => ({ ...variant, sku: newSku(), stock: 0 })),
  };
}
