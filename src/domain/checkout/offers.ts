import { countryName, isAbroad } from '../customers/address.ts';
import type { Address } from '../customers/customer.stored.ts';
import { type Rate, ratesTo } from '../pricing/rates.ts';
import { invalid } from '../refusal.ts';
import type { OrderDetails } from './checkout.stored.ts';

/**
 * What a purchase costs with one shipping rate. A quote has a single offer with no rate, since staff set its
 * shipping.
 */
export interface Offer extends Pick<OrderDetails, 'totals' | 'usesCode'> {
  rate: Rate | null;
}

export interface Destination {
  /** The id of the chosen shipping rate. */
  rate?: string | undefined;
  address?: Address | undefined;
}

/**
 * Returns the offer for the chosen shipping rate, or else the first that serves the address, together with
 * the address that the goods go to.
 */
export function chooseOffer(
  offers: readonly Offer[],
  rates: readonly Rate[],
  { rate: id, address }: Destination,
): Offer & { address: Address } {
  const asked = offers.find(({ rate }) => rate === null || rate.id === id);
  if (id !== undefined && !asked)
    throw invalid([['rate', `must be one of ${rates.map((rate) => rate.id).join(', ')}`]]);
  if (asked?.rate?.pickUp) return { ...asked, address: asked.rate.pickUp.address };
  if (!address) throw invalid([['address', 'is required']]);

  const [first] = ratesTo(rates, address.country);
  const offer = asked ?? offers.find(({ rate }) => rate === first);
  const country = countryName(address.country);
  if (!offer || (!first && (offer.rate || isAbroad(address))))
    throw invalid([['address.country', `must be one that we ship to, and ${country} is not`]]);
  if (offer.rate && !offer.rate.countries.includes(address.country))
    throw invalid([['rate', `must be one that goes to ${country}, and ${offer.rate.name} does not`]]);
  return { ...offer, address };
}

/** The offers that a shopper in this country can choose from, pick-ups included. */
export function offersTo<O extends Pick<Offer, 'rate'>>(offers: readonly O[], country: string): O[] {
  return offers.filter(({ rate }) => !rate || rate.pickUp || rate.countries.includes(country));
}
