import { formatMoment, momentOf } from '../dates.ts';
import { formatMoney } from '../money.ts';
import { type LimitedCode, usesHeld, usesLeft } from '../stock/code-uses.ts';
import type { Hold, Stock } from '../stock/stock.stored.ts';
import type { Discount } from './discount.stored.ts';

/** As much of a code as pricing needs, and as its shopper may see. */
export type DiscountTerms = Pick<Discount, 'code' | 'gives' | 'minimum'>;

/** Why a code has no use left for one more checkout, or null if it has. */
export function whyUsedUp(discount: LimitedCode, stock: Stock, holds: readonly Hold[]): string | null {
  const left = usesLeft(stock, discount);
  if (left === 0) return `${discount.code} has been used up.`;
  return left > usesHeld(holds, discount.code)
    ? null
    : `The last uses of ${discount.code} are in other checkouts.`;
}

/** Why a code does not work at this moment, or null if it does. */
export function whyInactive(
  { code, active, startsAt, endsAt }: Discount,
  now: number,
  timeZone: string,
): string | null {
  if (!active || (endsAt && now >= momentOf(endsAt, timeZone))) return `${code} has ended.`;
  const start = startsAt ? momentOf(startsAt, timeZone) : 0;
  return now < start ? `${code} starts on ${formatMoment(start, timeZone)}.` : null;
}

export function whyTooSmall({ code, minimum }: DiscountTerms, subtotal: number): string | null {
  return subtotal < minimum ? `${code} needs ${formatMoney(minimum)} or more in the bag.` : null;
}

export function describeDiscount({ gives }: DiscountTerms): string {
  if (gives.kind === 'shipping') return 'Free shipping';
  return `${gives.kind === 'percent' ? `${gives.percent}%` : formatMoney(gives.amount)} off`;
}
