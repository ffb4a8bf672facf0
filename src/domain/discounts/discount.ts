import { formatMoment, momentOf } from '../dates.ts';
import { formatMoney } from '../money.ts';
import type { Hold, Stock } from '../stock/stock.stored.ts';
import { type Counted, heldIn, onShelf } from '../stock/stock.ts';
import type { Discount } from './discount.schema.ts';

/** As much of a code as pricing needs, and as its shopper may see. */
export type Offer = Pick<Discount, 'code' | 'gives' | 'minimum'>;

const UNLIMITED = 1_000_000;

/** A code's uses are counted like a variant's units, so that they are held, sold and released in the same writes. */
export function usesOf({ code, uses }: Pick<Discount, 'code' | 'uses'>): Counted & { quantity: number } {
  return { sku: `code.${code}`, openingStock: uses ?? UNLIMITED, quantity: 1 };
}

export function timesUsed(discount: Discount, stock: Stock): number {
  return usesOf(discount).openingStock - onShelf(stock, usesOf(discount));
}

/** Why a code has no use left for one more checkout, or null if it has. */
export function whyUsedUp(
  discount: Pick<Discount, 'code' | 'uses'>,
  stock: Stock,
  holds: readonly Hold[],
): string | null {
  const uses = usesOf(discount);
  if (onShelf(stock, uses) === 0) return `${discount.code} has been used up.`;
  return onShelf(stock, uses) > heldIn(holds, uses.sku)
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

export function whyTooSmall({ code, minimum }: Offer, subtotal: number): string | null {
  return subtotal < minimum ? `${code} needs ${formatMoney(minimum)} or more in the bag.` : null;
}

export function describeOffer({ gives }: Offer): string {
  if (gives.kind === 'shipping') return 'Free shipping';
  return `${gives.kind === 'percent' ? `${gives.percent}%` : formatMoney(gives.amount)} off`;
}
