import { pricePaid } from '../../../../domain/catalogue/prices.ts';
import { writtenPrices } from '../../../../domain/catalogue/product-entry.ts';
import type { CatalogueEntry } from '../../../../domain/catalogue/product.schema.ts';
import { formatMoney } from '../../../../domain/money.ts';

/**
 * A product's price, such as "$98.00", or "$98.00–$102.00" if its variants differ in price. `when` chooses between
 * the regular prices and those that apply during its sale.
 */
export function priceRange(entry: CatalogueEntry, when: 'usual' | 'sale'): string {
  const prices = entry.variants
    .map(({ sku }) => writtenPrices(entry, sku))
    .map((written) => (when === 'sale' ? pricePaid(written) : written.price));
  return [...new Set([Math.min(...prices), Math.max(...prices)])].map(formatMoney).join('–');
}
