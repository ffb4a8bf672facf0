// Works out what a discount takes off some goods. The browser runs this too, so that a bag's totals update as soon
// as the shopper changes the bag, without waiting for the server.
import { type Cents, sum } from '../money.ts';
import { percentOf } from '../proportions.ts';
import type { Discount } from './discount.stored.ts';

/** The parts of a discount that pricing needs, and that a shopper may see. */
export interface DiscountTerms extends Pick<Discount, 'code' | 'gives' | 'minimum' | 'minimumQuantity'> {
  /** For a discount that is limited to some products: the ids of those in the bag that it covers. */
  only?: number[];
}

export interface Goods {
  productId: number;
  unitPrice: Cents;
  quantity: number;
}

export function covers({ only }: DiscountTerms, { productId }: { productId: number }): boolean {
  return !only || only.includes(productId);
}

/** The price of each unit that the discount covers, cheapest first. */
export function coveredPrices(terms: DiscountTerms, goods: readonly Goods[]): Cents[] {
  return goods
    .flatMap((line) => (covers(terms, line) ? Array<Cents>(line.quantity).fill(line.unitPrice) : []))
    .sort((a, b) => a - b);
}

/** How much the goods' subtotal is below the discount's minimum. All goods count, covered or not. */
export function amountLacking({ minimum }: DiscountTerms, goods: readonly Goods[]): Cents {
  return Math.max(0, minimum - sum(goods.map((line) => line.unitPrice * line.quantity)));
}

export function qualifies(terms: DiscountTerms, goods: readonly Goods[]): boolean {
  return coveredPrices(terms, goods).length >= (terms.minimumQuantity || 1) && !amountLacking(terms, goods);
}

/** What the discount takes off the goods. Free shipping takes nothing off them. */
export function amountOff(terms: DiscountTerms, goods: readonly Goods[]): Cents {
  const { gives } = terms;
  if (gives.kind === 'shipping' || !qualifies(terms, goods)) return 0;
  const prices = coveredPrices(terms, goods);
  if (gives.kind === 'amount') return Math.min(gives.amount, sum(prices));
  const reduced =
    gives.kind === 'percent'
      ? prices
      : prices.slice(0, Math.floor(prices.length / (gives.buy + gives.get)) * gives.get);
  return percentOf(sum(reduced), gives.percent);
}

/** The discount that takes the most off the goods, or the first of several equals. Undefined if none takes any. */
export function bestDiscount(
  discounts: readonly DiscountTerms[],
  goods: readonly Goods[],
): DiscountTerms | undefined {
  const amounts = discounts.map((terms) => amountOff(terms, goods));
  const most = Math.max(0, ...amounts);
  return most > 0 ? discounts[amounts.indexOf(most)] : undefined;
}
