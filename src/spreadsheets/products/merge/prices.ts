import { type Priced, pricePaid } from '../../../domain/catalogue/prices.ts';
import { type Cents, formatMoney } from '../../../domain/money.ts';
import { isSame } from '../../../domain/same.ts';
import { describeVariant, type DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';

/** Chooses a product's price and sale price: the pair that most of its variants have. */
export function choosePrices(variants: readonly DraftVariant[]): Priced {
  const alike = [...Map.groupBy(givenPrices(variants), describePrices).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.[0] ?? { price: 0, salePrice: null };
}

/**
 * A variant's own prices, or {} if they equal the product's. A variant with no price, or a price of 0, gets
 * the highest among the variants, so that it is not sold too cheaply by mistake.
 */
export function ownPricesOf(
  variant: DraftVariant,
  all: readonly DraftVariant[],
  product: Priced,
  note: AddNote,
): { price?: Cents; salePrice?: Cents } {
  const [given] = givenPrices([variant]);
  const own = given ?? givenPrices(all).at(-1) ?? product;
  if (!given && own.price > 0)
    note('price', `${describeVariant(variant)} has none, so ${describePrices(own)}`);
  if (isSame(own, product)) return {};
  return { price: own.price, ...(own.salePrice !== null && { salePrice: own.salePrice }) };
}

/** The variants' prices, lowest first. A missing price or a price of 0 is left out. */
function givenPrices(variants: readonly DraftVariant[]): Priced[] {
  return variants
    .flatMap(({ price }) =>
      price?.paid ? { price: price.regular, salePrice: price.paid < price.regular ? price.paid : null } : [],
    )
    .sort((a, b) => pricePaid(a) - pricePaid(b) || a.price - b.price);
}

export function describePrices({ price, salePrice }: Priced): string {
  return formatMoney(price) + (salePrice === null ? '' : ` on sale at ${formatMoney(salePrice)}`);
}
