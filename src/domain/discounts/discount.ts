// When a discount is in force, and which products it covers.
import { categoryKey } from '../catalogue/categories.ts';
import type { Product } from '../catalogue/product.ts';
import { formatMoment, toTimestamp } from '../dates.ts';
import { isInCollection, type Collection } from '../showcase/collections.ts';
import type { Discount } from './discount.stored.ts';
import type { DiscountTerms } from './saving.ts';

export type Coverable = Pick<Product, 'id' | 'handle' | 'category'>;

export function coversEverything({ products, categories, collections = [] }: Discount): boolean {
  return products.length + categories.length + collections.length === 0;
}

/** `published` are the shop's collections. A collection that has been deleted from them covers nothing. */
export function coversProduct(
  discount: Discount,
  product: Coverable,
  published: readonly Collection[],
): boolean {
  return (
    coversEverything(discount) ||
    discount.products.includes(product.id) ||
    discount.categories.some((name) => categoryKey(name) === categoryKey(product.category)) ||
    published.some((each) => discount.collections?.includes(each.slug) && isInCollection(each, product))
  );
}

export function termsOf(
  discount: Discount,
  inBag: readonly Coverable[],
  published: readonly Collection[],
): DiscountTerms {
  const { code, gives, minimum, minimumQuantity } = discount;
  const terms = { code, gives, minimum, ...(minimumQuantity && { minimumQuantity }) };
  if (coversEverything(discount)) return terms;
  const only = inBag.filter((product) => coversProduct(discount, product, published));
  return { ...terms, only: only.map(({ id }) => id) };
}

/** Why a discount is not in force at `now` (switched off, ended or not started), or null if it is. */
export function whyInactive(
  { code, active, startsAt, endsAt }: Discount,
  now: number,
  timeZone: string,
): string | null {
  if (!active || (endsAt && now >= toTimestamp(endsAt, timeZone))) return `${code} has ended.`;
  const start = startsAt ? toTimestamp(startsAt, timeZone) : 0;
  return now < start ? `${code} starts on ${formatMoment(start, timeZone)}.` : null;
}

/** The automatic offers that are switched on. Unlike codes, they are no secret, and may be put in a page. */
export function offersAmong(discounts: readonly Discount[]): Discount[] {
  return discounts.filter(({ automatic, active }) => automatic && active);
}
