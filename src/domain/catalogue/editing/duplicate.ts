import type { CatalogueEntry } from '../product.schema.ts';

/** A draft of a new product, copied from `entry`. It has new SKUs and no stock, and no handle until it is saved. */
export function duplicateOf(entry: CatalogueEntry, newSku: () => string): CatalogueEntry {
  return {
    ...entry,
    handle: '',
    name: `${entry.name} copy`,
    variants: entry.variants.map((variant) => ({ ...variant, sku: newSku(), stock: 0 })),
  };
}
