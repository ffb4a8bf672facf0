import { formatMoney, type Cents } from '../../money.ts';
import { writtenPrices } from '../product-entry.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import { describeOptions } from '../product.ts';

/**
 * Describes each price that an edit moves by more than half, such as "Box Tee from $108.00 to $1.08". Such a move
 * is often a typo. A changed sale price is compared with the previous sale price or, if there was none, with the
 * regular price. A new variant's price is compared with the product's price before the edit.
 */
export function largePriceMoves(before: CatalogueEntry, after: CatalogueEntry): string[] {
  const moves = after.variants.flatMap((variant) => {
    const was = writtenPrices(before, variant.sku);
    const now = writtenPrices(after, variant.sku);
    const isNewSale = now.salePrice !== null && now.salePrice !== was.salePrice;
    const texts = [
      describeIfLarge(was.price, now.price),
      isNewSale && describeIfLarge(was.salePrice ?? now.price, now.salePrice ?? 0, ' on sale'),
    ];
    return texts.flatMap((text) => (text ? { text, variant } : []));
  });
  return [...Map.groupBy(moves, ({ text }) => text)].map(([text, same]) => {
    const options = same.map(({ variant }) => describeOptions(variant)).join(', ');
    return `${after.name}${same.length < after.variants.length ? ` (${options})` : ''} ${text}`;
  });
}

/** A price of 0 stands for none, so a move from or to 0 does not count. */
function describeIfLarge(from: Cents, to: Cents, suffix = ''): string | null {
  const isLarge = from > 0 && to > 0 && 2 * Math.abs(to - from) > from;
  return isLarge ? `from ${formatMoney(from)} to ${formatMoney(to)}${suffix}` : null;
}
