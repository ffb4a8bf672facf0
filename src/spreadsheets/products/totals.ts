import { hasSalePrice } from '../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { sum } from '../../domain/money.ts';
import type { DraftProduct } from './draft.ts';

export interface Totals {
  products: number;
  variants: number;
  units: number;
  onSale: number;
}

/**
 * The imported file's totals, for the owner to compare with the shop that it came from. A product counts as
 * on sale if any of its variants is.
 */
export function totalsOfFile(drafts: readonly DraftProduct[]): Totals {
  return {
    ...count(drafts, ({ variants }) => variants.some(({ price }) => price && price.paid < price.regular)),
    variants: sum(drafts.map(({ variants, variantsInFile }) => variantsInFile ?? variants.length)),
  };
}

export function totalsOfCatalogue(products: readonly CatalogueEntry[]): Totals {
  return count(products, hasSalePrice);
}

function count<Product extends { variants: { stock: number | null }[] }>(
  products: readonly Product[],
  isOnSale: (product: Product) => boolean,
): Totals {
  const variants = products.flatMap((product) => product.variants);
  return {
    products: products.length,
    variants: variants.length,
    units: sum(variants.map(({ stock }) => Math.max(stock ?? 0, 0))),
    onSale: products.filter(isOnSale).length,
  };
}
