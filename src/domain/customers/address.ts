import type { Address } from './customer.stored.ts';

/** Where the shop is: prices are in its dollars, and a parcel to anywhere else may owe duty. */
export const HOME_COUNTRY = 'US';

export const DUTIES_NOTE =
  "Any import duties, taxes and customs fees are the buyer's, and are not in the total.";

export function countryName(code: string): string {
  return new Intl.DisplayNames('en', { type: 'region' }).of(code) ?? code;
}

/** "the United States and Canada" */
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

/** What tax is reported under: "MT", "Canada, ON" or "Germany". In letters, that would be Delaware. */
export function regionOf(address: Address): string {
  return [isAbroad(address) && countryName(address.country), address.state].filter(Boolean).join(', ');
}

/** Whether a country's states go by letters on a parcel, as "ON" does. Japan's "13" would mean nothing there. */
export function hasStateCodes(states: readonly { key: string }[]): boolean {
  return states.length > 0 && states.every(({ key }) => /^[A-Z]{2,3}$/.test(key));
}

/** One country's address as a form asks for it. A field that it has no use for is missing. */
export interface CountryForm {
  country: string;
  name: string;
  city?: { label: string; required: boolean };
  state?: { label: string; required: boolean; options: [value: string, name: string][] };
  postalCode?: { label: string; required: boolean; pattern: string | null; example: string };
}

export const LONGEST_POSTCODE = 20;

/** With its space or dash where the country's pattern allows one: "m5v2t6" becomes "M5V 2T6". */
export function postcodeIn(zip: string | null, typed: string): string | null {
  if (typed.length > LONGEST_POSTCODE) return null;
  if (!zip) return typed;
  const bare = typed.toUpperCase().replace(/[\s-]/g, '');
  const divided = ['-', ' '].flatMap((mark) =>
    [...bare].slice(1).map((_, at) => bare.slice(0, at + 1) + mark + bare.slice(at + 1)),
  );
  const pattern = new RegExp(`^(?:${zip})$`);
  return [...divided, bare, typed.toUpperCase()].find((code) => pattern.test(code)) ?? null;
}

export function stripeAddress({
  postalCode,
  ...address
}: Address): Omit<Address, 'postalCode'> & { postal_code: string } {
  return { ...address, postal_code: postalCode };
}
