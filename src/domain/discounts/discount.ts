import { categoryKey } from '../catalogue/categories.ts';
import type { Product } from '../catalogue/product.ts';
import { formatMoment, toTimestamp } from '../dates.ts';
import { type Cents, formatMoney, sum } from '../money.ts';
import type { Discount } from './discount.stored.ts';

/** The parts of a discount code that pricing needs, and that a shopper may see. */
export interface DiscountTerms extends Pick<Discount, 'code' | 'gives' | 'minimum'> {
  /**
   * For a code limited to certain products or categories: the ids of the products in the bag that it covers.
   */
  only?: number[];
}

export function termsOf(
  discount: Discount,
  inBag: readonly Pick<Product, 'id' | 'category'>[],
): DiscountTerms {
  const { code, gives, minimum, products, categories } = discount;
  if (products.length + categories.length === 0) return { code, gives, minimum };
  const keys = categories.map(categoryKey);
  const only = inBag.filter(
    ({ id, category }) => products.includes(id) || keys.includes(categoryKey(category)),
  );
  return { code, gives, minimum, only: only.map(({ id }) => id) };
}

export function covers({ only }: DiscountTerms, { productId }: { productId: number }): boolean {
  return !only || only.includes(productId);
}

/** Why a discount code is not in force at `now` (switched off, ended or not started), or null if it is. */
export function whyInactive(
  { code, active, startsAt, endsAt }: Discount,
  now: number,
  timeZone: string,
): string | null {
  if (!active || (endsAt && now >= toTimestamp(endsAt, timeZone))) return `${code} has ended.`;
  const start = startsAt ? toTimestamp(startsAt, timeZone) : 0;
  return now < start ? `${code} starts on ${formatMoment(start, timeZone)}.` : null;
}

/** Why an active discount code does not apply to these items, or null if it does apply. */
export function whyNotApplicable(
  terms: DiscountTerms,
  items: readonly { productId: number; unitPrice: Cents; quantity: number; gift?: unknown }[],
): string | null {
  const { code, minimum } = terms;
  const goods = items.filter(({ gift }) => !gift);
  const subtotal = sum(goods.map(({ unitPrice, quantity }) => unitPrice * quantity));
  if (!goods.some((item) => covers(terms, item))) return `${code} is not for anything in your bag.`;
  return subtotal < minimum ? `${code} needs ${formatMoney(minimum)} or more in the bag.` : null;
}

export function describeDiscount({ gives }: DiscountTerms): string {
  if (gives.kind === 'shipping') return 'Free shipping';
  return `${gives.kind === 'percent' ? `${gives.percent}%` : formatMoney(gives.amount)} off`;
}
