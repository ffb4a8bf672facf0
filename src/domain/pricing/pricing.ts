import { amountOff, bestDiscount, covers, qualifies, type DiscountTerms } from '../discounts/saving.ts';
import { allocate } from '../proportions.ts';
import { type Cents, formatMoney, sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Totals } from './line.stored.ts';
import { isGoods } from './line.ts';
import type { RatePrice } from './rates.ts';

export interface PricedLine {
  unitPrice: Cents;
  quantity: number;
}

export function lineTotal({ unitPrice, quantity }: PricedLine): Cents {
  return unitPrice * quantity;
}

export function subtotalOf(lines: readonly PricedLine[]): Cents {
  return sum(lines.map(lineTotal));
}

export function unitCount(lines: readonly { quantity: number }[]): number {
  return sum(lines.map(({ quantity }) => quantity));
}

/** How much more the shopper must spend to get free shipping. Null if the rate is never free. */
export function toFreeShipping(subtotal: Cents, { price, freeOver }: RatePrice): Cents | null {
  if (price === 0) return 0;
  return freeOver === null ? null : Math.max(0, freeOver + 1 - subtotal);
}

export type ProductLine = PricedLine & { productId: number };

/**
 * Works out the totals of a bag, before tax. The bag panel, the checkout and the charge all use this. The goods get
 * the best one of `discounts`, and any of the others may make the shipping free.
 */
export function priceLines(
  lines: readonly ProductLine[],
  rate: RatePrice,
  discounts: readonly DiscountTerms[] = [],
): Totals {
  // Gift cards are added at their face value. They earn neither a discount nor free shipping.
  const { goods = [], giftCards = [] } = Object.groupBy(lines, (line) =>
    isGoods(line) ? 'goods' : 'giftCards',
  );
  const ofGoods = priceGoods(goods, rate, discounts);
  if (giftCards.length === 0) return ofGoods;
  const totals = addUp({ ...ofGoods, subtotal: subtotalOf(lines) });
  if (totals.discount === 0) return totals;
  const parts = ofGoods.parts ?? partsOf(goods, allocate(totals.discount, goods.map(lineTotal)), []);
  return { ...totals, parts: [...parts, ...partsOf(giftCards, [], [])] };
}

function priceGoods(
  lines: readonly ProductLine[],
  rate: RatePrice,
  discounts: readonly DiscountTerms[],
): Totals {
  const subtotal = subtotalOf(lines);
  const shipsFree =
    lines.length === 0 ||
    toFreeShipping(subtotal, rate) === 0 ||
    discounts.some(
      (terms) =>
        terms.gives.kind === 'shipping' &&
        (terms.gives.rates?.includes(rate.id) ?? true) &&
        qualifies(terms, lines),
    );
  const best = bestDiscount(discounts, lines);
  const discount = best ? amountOff(best, lines) : 0;
  const totals = addUp({ subtotal, discount, shipping: shipsFree ? 0 : rate.price });
  if (!best) return totals;
  // If a discount leaves less than the smallest amount that a card can be charged, the order is free.
  if (totals.total < CHARGE_LIMITS.min) return addUp({ subtotal, discount: subtotal, shipping: 0 });
  if (lines.every((line) => covers(best, line))) return totals;
  // The lines that the discount covers share the saving in proportion to their prices. This applies to "buy X, get
  // Y" too. Otherwise a shopper could return the X units for their full price, and keep the free Y.
  const weights = lines.map((line) => (covers(best, line) ? lineTotal(line) : 0));
  return { ...totals, parts: partsOf(lines, allocate(discount, weights), []) };
}

/** Adds up the totals before tax. If it is given totals that include tax, the tax is dropped. */
export function addUp({
  subtotal,
  discount,
  shipping,
}: Pick<Totals, 'subtotal' | 'discount' | 'shipping'>): Totals {
  return { subtotal, discount, shipping, tax: 0, total: subtotal - discount + shipping };
}

/** The least and the most that Stripe will charge. */
export const CHARGE_LIMITS = { min: 50, max: 99_999_999 };

/** Throws if the total is outside Stripe's limits. A total of zero is allowed, because it needs no card. */
export function requireChargeable({ total }: Totals): void {
  const { min, max } = CHARGE_LIMITS;
  const isTooSmall = total > 0 && total < min;
  if (isTooSmall || total > max) {
    throw new Refusal(
      'over_limit',
      `An order must come to between ${formatMoney(min)} and ${formatMoney(max)}.`,
    );
  }
}

/**
 * The label and amount of each row above the total, for a page or an e-mail. A discount or tax of zero gets
 * no row.
 */
export function totalsRows(totals: Totals, shippingLabel?: string | null): [string, string][] {
  const rows: [string, string][] = [['Subtotal', formatMoney(totals.subtotal)]];
  if (totals.discount > 0) rows.push(['Discount', `−${formatMoney(totals.discount)}`]);
  rows.push([shippingLabel ?? 'Shipping', totals.shipping > 0 ? formatMoney(totals.shipping) : 'Free']);
  if (totals.tax > 0) rows.push(['Tax', formatMoney(totals.tax)]);
  return rows;
}

/** Sums the lines' discounts and taxes by product and unit price, to store as `Totals.parts`. */
export function partsOf(
  lines: readonly ProductLine[],
  discounts: readonly Cents[],
  taxes: readonly Cents[],
): NonNullable<Totals['parts']> {
  const parts: NonNullable<Totals['parts']> = [];
  for (const [index, { productId, unitPrice }] of lines.entries()) {
    const known = parts.find((part) => part.productId === productId && part.unitPrice === unitPrice);
    const part = known ?? { productId, unitPrice, discount: 0, tax: 0 };
    if (!known) parts.push(part);
    part.discount += discounts[index] ?? 0;
    part.tax += taxes[index] ?? 0;
  }
  return parts;
}
