import { DUTIES_NOTE, isAbroad, listCountries, placeLines } from '../customers/address.ts';
import { formatRoundMoney } from '../money.ts';
import { businessDays } from '../orders/order-words.ts';
import { countriesServed, describeRatePrice, defaultRate, type Rate } from '../pricing/rates.ts';
import type { Settings } from '../settings.schema.ts';
import { countOf } from '../words.ts';
import { optionalPages } from './routes.ts';

// Matches {{name}}, also inside a link's URL, where Markdown has percent-encoded the braces.
const PLACEHOLDER = /(?:\{\{|%7B%7B)(.*?)(?:\}\}|%7D%7D)/g;

/**
 * A description of each `{{name}}` placeholder that a page's text can use. Most are named after their setting's
 * path in shop.json.
 */
export const PLACEHOLDERS = {
  name: "The shop's name",
  tagline: 'Tagline',
  since: 'Year founded',
  'contact.email': 'E-mail address',
  'contact.phone': 'Phone number',
  'contact.location': 'Location',
  'shipping.flatRate': 'The usual price of shipping',
  'shipping.freeOver': 'The amount over which shipping is free',
  'shipping.rates': 'Every shipping rate, in sentences',
  'shipping.handlingDays': 'Handling time',
  'shipping.deliveryDays': 'Days to deliver',
  'returns.days': 'Days to return',
  'returns.restockingFeePercent': 'Restocking fee, in percent',
  'returns.refundDays': 'Days to refund',
};

/** The first `{{name}}` in a text that is not a placeholder, if there is one. */
export function unknownPlaceholder(text: string): string | undefined {
  const found = [...text.matchAll(PLACEHOLDER)].find(
    ([, key = '']) => !Object.hasOwn(PLACEHOLDERS, key.trim()),
  );
  return found && `{{${found[1]}}}`;
}

/** The value of each placeholder, worded to fit in a sentence. */
export function placeholdersOf({
  name,
  tagline,
  since,
  contact,
  shipping,
  returns,
}: Settings): Map<string, string> {
  const usual = defaultRate(shipping.rates);
  const values: Partial<Record<keyof typeof PLACEHOLDERS, string | number>> = {
    name,
    tagline,
    since,
    'contact.email': contact.email,
    ...(contact.phone && { 'contact.phone': contact.phone }),
    'contact.location': contact.location,
    'shipping.flatRate': formatRoundMoney(usual.price),
    ...(usual.freeOver !== null && { 'shipping.freeOver': formatRoundMoney(usual.freeOver) }),
    'shipping.rates': describeRates(shipping.rates),
    'shipping.handlingDays':
      shipping.handlingDays.max === 0 ? 'the same business day' : businessDays(shipping.handlingDays),
    'shipping.deliveryDays': shipping.deliveryDays,
    'returns.days': returns.days,
    'returns.restockingFeePercent': returns.restockingFeePercent,
    'returns.refundDays': businessDays(returns.refundDays),
  };
  return new Map(Object.entries(values).map(([key, value]) => [key, String(value)]));
}

function describeRates(rates: readonly Rate[]): string {
  const sentences = rates.map((rate) =>
    rate.pickUp
      ? `${rate.name} is ${describeRatePrice(rate)}, from ${placeLines(rate.pickUp.address).join(', ')}.`
      : `${rate.name}, to ${listCountries(rate.countries)}, takes about ${countOf(rate.days, 'day')} from your order, and is ${describeRatePrice(rate)}.`,
  );
  const goesAbroad = countriesServed(rates).some((country) => isAbroad({ country }));
  return [...sentences, ...(goesAbroad ? [DUTIES_NOTE] : [])].join(' ');
}

interface FillOptions {
  settings: Settings;
  /** The file that the text came from, to name in the error for an unknown placeholder. */
  file: string;
  escape?: (value: string) => string;
}

export function fillPlaceholders(text: string, { settings, file, escape }: FillOptions): string {
  const unknown = unknownPlaceholder(text);
  if (!unknown) return fillKnownPlaceholders(text, placeholdersOf(settings), escape);
  throw new Error(
    `${file}: ${unknown} is not a placeholder. Use one of ${Object.keys(PLACEHOLDERS).join(', ')}.`,
  );
}

/** Replaces each placeholder with its value, or with "" if it has none. An unknown `{{name}}` is left as it is. */
export function fillKnownPlaceholders(
  text: string,
  values: ReadonlyMap<string, string>,
  escape: (value: string) => string = String,
): string {
  return text.replace(PLACEHOLDER, (whole, key: string) =>
    Object.hasOwn(PLACEHOLDERS, key.trim()) ? escape(values.get(key.trim()) ?? '') : whole,
  );
}

/** The placeholders that have no value when their setting is left out. */
const OPTIONAL_PLACEHOLDERS = ['contact.phone', 'shipping.freeOver'];

/**
 * Removes each paragraph or list item that links to a disabled page or uses an optional placeholder with no
 * value, and then any heading left with nothing under it.
 */
export function withoutDisabledFeatures(html: string, settings: Settings): string {
  const known = placeholdersOf(settings);
  const links = optionalPages(settings).flatMap(({ path, isOn }) => (isOn ? [] : `href="${path}"`));
  const isOff = (block: string): boolean =>
    links.some((link) => block.includes(link)) ||
    [...block.matchAll(PLACEHOLDER)].some(
      ([, key = '']) => OPTIONAL_PLACEHOLDERS.includes(key.trim()) && !known.has(key.trim()),
    );
  const kept = html.replace(/<(p|li)>.*?<\/\1>/gs, (block) => (isOff(block) ? '' : block));
  return kept === html ? html : kept.replace(/<h([23])[^>]*>.*<\/h\1>\s*(?=<h2|<h\1|$)/g, '');
}
