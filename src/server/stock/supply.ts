import type { Options, Product } from '../../domain/catalogue/product.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';

/** The current stock and waitlist of one variant. */
export interface Supply extends Options {
  productId: number;
  sku: string;
  name: string;
  /** The units for sale. */
  left: number;
  /** How many people are waiting for a back-in-stock e-mail. */
  waiting: number;
}

export function supplyOf(
  products: readonly Product[],
  stock: Stock,
  waitingFor: (sku: string) => number,
): Supply[] {
  return products.flatMap(({ id, name, variants }) =>
    variants.map((variant) => {
      const { sku, size, color } = variant;
      return {
        productId: id,
        sku,
        name,
        size,
        color,
        left: onShelf(stock, variant),
        waiting: waitingFor(sku),
      };
    }),
  );
}
