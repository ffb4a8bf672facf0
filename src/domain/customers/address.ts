import type { Address } from './customer.stored.ts';

/** The shop's own country. Prices are in US dollars, and a parcel to any other country may owe duty. */
export const HOME_COUNTRY = 'US';

/** The address of an order that has only gift cards, and so needs none. */
export const NO_ADDRESS: Address = {
  line1: '',
  line2: '',
  city: '',
  state: '',
  postalCode: '',
  country: HOME_COUNTRY,
};

export const DUTIES_NOTE =
  "Any import duties, taxes and customs fees are the buyer's, and are not in the total.";

export function countryName(code: string): string {
  return new Intl.DisplayNames('en', { type: 'region' }).of(code) ?? code;
}

/** Names countries for use in a sentence, such as "the United States and Canada". */
export function listCountries(codes: readonly string[]): string {
  return new Intl.ListFormat('en').format(
    codes.map((code) => countryName(code).replace(/^(?=United|Netherlands|Philippines)/, 'the ')),
  );
}

export function isAbroad({ country }: Pick<Address, 'country'>): boolean {
  return country !== HOME_COUNTRY;
}

export function placeLines(address: Address): string[] {
  const { line1, line2, city, state, postalCode, country } = address;
  const town = [[city, state].filter(Boolean).join(', '), postalCode].join(' ').trim();
  return [line1, line2, town, isAbroad(address) ? countryName(country) : ''].filter(Boolean);
}

/**
 * The region that tax is reported under: "MT", "Canada, ON" or "Germany". A country is spelled out because
 * its code could be taken for a state's: DE is both Germany and Delaware.
 */
export function regionOf(address: Address): string {
  return [isAbroad(address) && countryName(address.country), address.state].filter(Boolean).join(', ');
}

/**
 * Whether a country's states have letter codes that can go on a parcel, such as "ON". Numeric codes, such as
 * Japan's "13", cannot.
 */
export function hasStateCodes(states: readonly { key: string }[]): boolean {
  return states.length > 0 && states.every(({ key }) => /^[A-Z]{2,3}$/.test(key));
}

/** The fields of one country's address form. A field that the country does not use is absent. */
export interface CountryForm {
  country: string;
  name: string;
  city?: { label: string; required: boolean };
  state?: { label: string; required: boolean; options: [value: string, name: string][] };
  postalCode?: { label: string; required: boolean; pattern: string | null; example: string };
}

export const MAX_POSTCODE_LENGTH = 20;

/**
 * Writes a postcode as its country does, with a space or dash where its pattern has one: "m5v2t6" becomes "M5V 2T6",
 * and "75 001" becomes "75001". A country's prefix, as in "L-1111", is dropped unless the pattern has it. Null if the
 * postcode cannot match.
 */
export function postcodeIn(pattern: string | null, typed: string): string | null {
  if (typed.length > MAX_POSTCODE_LENGTH) return null;
  if (!pattern) return typed;
  const spellingsOf = (text: string): string[] => {
    const bare = text.replace(/[\s-]/g, '');
    const divided = ['-', ' '].flatMap((separator) =>
      [...bare].slice(1).map((_, at) => bare.slice(0, at + 1) + separator + bare.slice(at + 1)),
    );
    // For five digits, try the spelling without a separator first. Some patterns, such as France's, allow a
    // separator that the postal service does not use.
    return [...(/^\d{5}$/.test(bare) ? [bare, ...divided] : [...divided, bare]), text];
  };
  const upper = typed.toUpperCase();
  const whole = new RegExp(`^(?:${pattern})$`);
  return (
    [upper, upper.replace(/^[A-Z]{1,3}[\s-]*(?=\d)/, '')]
      .flatMap(spellingsOf)
      .find((code) => whole.test(code)) ?? null
  );
}

export function stripeAddress({
  postalCode,
  ...address
}: Address): Omit<Address, 'postalCode'> & { postal_code: string } {
  return { ...address, postal_code: postalCode };
}
