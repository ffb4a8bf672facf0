import type { Product } from '../catalogue/product.ts';
import { changeShelf, countsOfVariant, type NewCount } from './shelf.ts';
import type { Stock } from './stock.stored.ts';

/**
 * Puts each variant's stock on or off pre-order, according to whether its product has a `shipsOn` date. Returns
 * the same stock if nothing needs to change.
 *
 * When a pre-order begins, the units for sale become its cap: the most that can be pre-ordered. When it ends, what
 * is left of the cap is dropped, and only the `spare` units, which are physically in stock and unsold, stay on
 * sale.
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
