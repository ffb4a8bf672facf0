import { DUTIES_NOTE, isAbroad, listCountries, placeLines } from '../domain/customers/address.ts';
import { formatRoundMoney } from '../domain/money.ts';
import { businessDays } from '../domain/orders/order-words.ts';
import { countriesServed, describeRatePrice, defaultRate, type Rate } from '../domain/pricing/rates.ts';
import type { Settings } from '../domain/settings.schema.ts';
import { countOf } from '../domain/words.ts';
import { optionalPages } from './routes.ts';

// Matches {{name}}, also inside a link's URL, where Markdown has percent-encoded the braces.
const PLACEHOLDER = /(?:\{\{|%7B%7B)(.*?)(?:\}\}|%7D%7D)/g;

/**
 * The value of each placeholder, worded to fit in a sentence. A placeholder is named after its setting's path
 * in shop.json.
 */
function placeholdersOf({ name, tagline, since, contact, shipping, returns }: Settings): Map<string, string> {
  const usual = defaultRate(shipping.rates);
  const values = {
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

export function fillPlaceholders(text: string, { settings, file, escape = String }: FillOptions): string {
  const known = placeholdersOf(settings);
  return text.replace(PLACEHOLDER, (_, key: string) => {
    const value = known.get(key.trim());
    if (value !== undefined) return escape(value);
    throw new Error(`${file}: {{${key}}} is not a placeholder. Use one of ${[...known.keys()].join(', ')}.`);
  });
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
