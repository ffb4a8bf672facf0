import type { Product } from '../catalogue/product.ts';
import { changeShelf, countsOfVariant, type NewCount } from './shelf.ts';
import type { Stock } from './stock.stored.ts';

/**
 * Begins and ends pre-orders in the stock, to match these products. Returns the same stock if it matches already.
 *
 * When a pre-order begins, the units for sale become its cap. When it ends, what is left of the cap is dropped, and only
 * units that are really in the building stay on sale.
 */
export function withPreOrdersOf(stock: Stock, products: readonly Product[], at: number): Stock {
  if (stock.restoring) return stock;
  const counts = products.flatMap(({ shipsOn, variants }) =>
    variants.flatMap((variant): NewCount[] => {
      const { spare } = countsOfVariant(stock, variant);
      if (shipsOn) return spare === null ? [{ ...variant, spare: 0 }] : [];
      return spare === null ? [] : [{ ...variant, shelf: spare, spare: null }];
    }),
  );
  const byReason = Map.groupBy(counts, ({ spare }) =>
    spare === null ? 'Pre-order ended' : 'Pre-order began',
  );
  return [...byReason].reduce(
    (current, [why, changed]) => changeShelf(current, changed, { at, by: null, why }),
    stock,
  );
}
