import type { CatalogueEntry } from '../../../src/domain/catalogue/product.schema.ts';
import { formatMoney } from '../../../src/domain/money.ts';
import type { DraftPrice, DraftVariant } from '../draft.ts';
import type { TakeNote } from '../notes.ts';

type Prices = Pick<CatalogueEntry, 'price' | 'salePrice'>;

/** A product has one price. The highest is taken, so that no variant sells for less than it did. */
export function choosePrices(variants: readonly DraftVariant[], note: TakeNote): Prices {
  const prices = variants.map(({ price }) => price ?? { regular: 0, paid: 0 });
  const chosen = toPrices(
    prices.reduce((a, b) => ({ regular: Math.max(a.regular, b.regular), paid: Math.max(a.paid, b.paid) })),
  );
  const inFile = new Set(prices.map((price) => describePrices(toPrices(price))));
  if (inFile.size > 1) note('price', `${describePrices(chosen)}, from ${[...inFile].join(' / ')}`);
  return chosen;
}

/** Paying nothing is no sale: it is a product without a price. */
function toPrices({ regular, paid }: DraftPrice): Prices {
  return paid > 0 && paid < regular ? { price: regular, salePrice: paid } : { price: paid, salePrice: null };
}

export function describePrices({ price, salePrice }: Prices): string {
  return formatMoney(price) + (salePrice === null ? '' : ` on sale at ${formatMoney(salePrice)}`);
}
