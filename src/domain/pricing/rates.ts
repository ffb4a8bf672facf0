import { HOME_COUNTRY } from '../customers/address.ts';
import type { Address } from '../customers/customer.stored.ts';
import { formatRoundMoney, type Cents } from '../money.ts';
import { countOf } from '../words.ts';

/** A shipping rate or a pick-up option. */
export interface Rate {
  id: string;
  name: string;
  /** The codes of the countries that the rate ships to. Empty for a pick-up. */
  countries: string[];
  price: Cents;
  /** Shipping is free when the subtotal is strictly above this amount. Null if it is never free. */
  freeOver: Cents | null;
  days: number;
  pickUp: { address: Address; hours: string } | null;
}

export type RatePrice = Pick<Rate, 'id' | 'price' | 'freeOver'>;

/**
 * The default rate, which the bag shows and a checkout starts with: the first rate that ships to the shop's own
 * country, or else the first rate of all.
 */
export function defaultRate<R extends Pick<Rate, 'countries'>>(rates: readonly R[]): R {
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

/** Describes a rate's price, such as "$5.99, and free on orders over $50". */
export function describeRatePrice({ price, freeOver }: RatePrice): string {
  if (price === 0) return 'free';
  return (
    formatRoundMoney(price) +
    (freeOver === null ? '' : `, and free on orders over ${formatRoundMoney(freeOver)}`)
  );
}

/** How long the shopper waits with a rate, such as "About 7 days". */
export function describeWait({ days, pickUp }: Pick<Rate, 'days' | 'pickUp'>): string {
  return pickUp ? 'We tell you when it is ready' : `About ${countOf(days, 'day')}`;
}

/** A note such as "Free shipping on orders over $50". Null if the default rate is a pick-up or never free. */
export function freeShippingNote(rates: readonly Rate[]): string | null {
  const { price, freeOver, pickUp } = defaultRate(rates);
  if (pickUp) return null;
  if (price === 0) return 'Free shipping';
  return freeOver === null ? null : `Free shipping on orders over ${formatRoundMoney(freeOver)}`;
}

/** The only rate of a shop whose settings list no rates. Its price is `shipping.flatRate` in content/shop.json. */
export const FLAT_RATE = { id: 'standard', name: 'Standard', countries: [HOME_COUNTRY] };
