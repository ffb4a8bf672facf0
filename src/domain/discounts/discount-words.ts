// What the shop says about a discount: what it gives, what it has saved, and what a bag still lacks for it.
import { formatMoney } from '../money.ts';
import { countOf } from '../words.ts';
import type { Discount } from './discount.stored.ts';
import {
  amountLacking,
  amountOff,
  bestDiscount,
  coveredPrices,
  covers,
  qualifies,
  type DiscountTerms,
  type Goods,
} from './saving.ts';

type NamedGoods = Goods & { name: string };

/** Such as "10% off", "$10.00 off when you buy 2" or "Buy 2, get 1 free". */
export function describeDiscount({ gives, minimumQuantity = 0 }: DiscountTerms): string {
  return describeReward(gives) + (minimumQuantity > 1 ? ` when you buy ${minimumQuantity}` : '');
}

function describeReward(gives: Discount['gives']): string {
  switch (gives.kind) {
    case 'shipping':
      return 'Free shipping';
    case 'amount':
      return `${formatMoney(gives.amount)} off`;
    case 'percent':
      return `${gives.percent}% off`;
    case 'buyGet':
      return `Buy ${gives.buy}, get ${gives.get} ${gives.percent === 100 ? 'free' : `at ${gives.percent}% off`}`;
  }
}

/** Such as "by Standard or Express", for free shipping at only some rates. Otherwise ''. */
export function describeRates(
  gives: Discount['gives'],
  rates: readonly { id: string; name: string }[],
): string {
  const free = rates.filter(({ id }) => gives.kind === 'shipping' && gives.rates?.includes(id));
  return free.length > 0 ? `by ${free.map(({ name }) => name).join(' or ')}` : '';
}

/** How many more covered units the discount needs before it gives anything. */
function unitsLacking(terms: DiscountTerms, goods: readonly Goods[]): number {
  const { gives, minimumQuantity = 0 } = terms;
  const needed = Math.max(minimumQuantity, gives.kind === 'buyGet' ? gives.buy + gives.get : 1);
  return Math.max(0, needed - coveredPrices(terms, goods).length);
}

/** Why a code that is in force does not apply to these goods, or null if it does apply. */
export function whyNotApplicable(terms: DiscountTerms, goods: readonly Goods[]): string | null {
  const { code, minimum, only } = terms;
  if (!goods.some((line) => covers(terms, line))) return `${code} is not for anything in your bag.`;
  const units = unitsLacking(terms, goods);
  if (units > 0)
    return `${code} needs ${only ? `${units} more of the items that it is for` : countOf(units, 'more item')}.`;
  return amountLacking(terms, goods) > 0 ? `${code} needs ${formatMoney(minimum)} or more in the bag.` : null;
}

/**
 * A message explaining that the typed code is not used, if an automatic offer takes at least as much off the goods.
 * Otherwise null.
 */
export function whyOutdone(
  code: DiscountTerms,
  offers: readonly DiscountTerms[],
  goods: readonly Goods[],
): string | null {
  const best = bestDiscount([...offers, code], goods);
  if (!best || best === code || code.gives.kind === 'shipping') return null;
  const howMuch = amountOff(best, goods) > amountOff(code, goods) ? 'more' : 'as much';
  return `${best.code} saves you ${howMuch}, so ${code.code} is not used on this order.`;
}

/**
 * A message saying what an automatic offer saves on these goods, or what it would save if the shopper added more.
 * `discounts` are all the discounts available to the bag. Null if there is nothing to say, as when another discount
 * saves more both with and without the addition.
 */
export function describeProgress(
  offer: DiscountTerms,
  discounts: readonly DiscountTerms[],
  goods: readonly NamedGoods[],
): string | null {
  if (offer.gives.kind === 'shipping' && qualifies(offer, goods)) return 'Your bag qualifies.';
  const isBest = bestDiscount(discounts, goods) === offer;
  const saved = isBest && `You save ${formatMoney(amountOff(offer, goods))} with ${offer.code}.`;
  return [saved, describeNextStep(offer, discounts, goods)].filter(Boolean).join(' ') || null;
}

function describeNextStep(
  offer: DiscountTerms,
  discounts: readonly DiscountTerms[],
  goods: readonly NamedGoods[],
): string | null {
  const [cheapest] = goods.filter((line) => covers(offer, line)).sort((a, b) => a.unitPrice - b.unitPrice);
  if (!cheapest) return null;
  const { gives } = offer;
  // "Buy X, get Y" repeats, so one more unit may complete another set.
  const units = unitsLacking(offer, goods) || (gives.kind === 'buyGet' && qualifies(offer, goods) ? 1 : 0);
  const larger = [...goods, { ...cheapest, quantity: units }];
  const lacking = amountLacking(offer, larger);
  if (gives.kind !== 'shipping') {
    const withoutMinimum = { ...offer, minimum: 0 };
    const would = amountOff(withoutMinimum, larger);
    const rivals = discounts.filter((other) => other !== offer).map((other) => amountOff(other, larger));
    if (would <= Math.max(amountOff(offer, goods), ...rivals)) return null;
    if (lacking === 0) {
      // What a percentage saves depends on which unit is added, so the message names the unit used for the figure.
      const example = gives.kind === 'amount' ? '' : `, such as ${cheapest.name},`;
      return `Add ${units} more${example} to save ${formatMoney(would)}.`;
    }
  }
  if (lacking === 0) return `Add ${units} more to get it.`;
  return units > 0 ? null : `Add ${formatMoney(lacking)} more to get it.`;
}
