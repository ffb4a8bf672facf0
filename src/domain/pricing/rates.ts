import { HOME_COUNTRY } from '../customers/address.ts';
import type { Address } from '../customers/customer.stored.ts';
import { formatRoundMoney, type Cents } from '../money.ts';

/** A way for an order to reach its shopper. */
export interface Rate {
  id: string;
  name: string;
  /** None for a pick-up. */
  countries: string[];
  price: Cents;
  /** It is free over this subtotal, not at it. */
  freeOver: Cents | null;
  days: number;
  pickUp: { address: Address; hours: string } | null;
}

export type RatePrice = Pick<Rate, 'price' | 'freeOver'>;

/** The one that the bag shows, and that a checkout opens with: the first to the shop's own country. */
export function usualRate<R extends Pick<Rate, 'countries'>>(rates: readonly R[]): R {
  const rate = ratesTo(rates, HOME_COUNTRY)[0] ?? rates[0];
  if (!rate) throw new Error('A shop has at least one rate');
  return rate;
}

export function ratesTo<R extends Pick<Rate, 'countries'>>(rates: readonly R[], country: string): R[] {
  return rates.filter(({ countries }) => countries.includes(country));
}

export function countriesServed(rates: readonly Pick<Rate, 'countries'>[]): string[] {
  return [...new Set(rates.flatMap(({ countries }) => countries))];
}

/** "$5.99, and free on orders over $50" */
export function describeRatePrice({ price, freeOver }: RatePrice): string {
  if (price === 0) return 'free';
  return (
    formatRoundMoney(price) +
    (freeOver === null ? '' : `, and free on orders over ${formatRoundMoney(freeOver)}`)
  );
}

/** "Free shipping on orders over $50", or null if the usual rate never is. */
export function freeShippingNote(rates: readonly Rate[]): string | null {
  const { price, freeOver, pickUp } = usualRate(rates);
  if (pickUp) return null;
  if (price === 0) return 'Free shipping';
  return freeOver === null ? null : `Free shipping on orders over ${formatRoundMoney(freeOver)}`;
}
