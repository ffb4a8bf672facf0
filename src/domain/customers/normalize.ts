import { normalizeText, lettersAndDigits } from '../words.ts';
import { HOME_COUNTRY } from './address.ts';
import type { Address } from './customer.stored.ts';

/**
 * Normalises an e-mail address, so that variations of it count as one customer. It ignores letter case, a
 * "+tag", and dots in a Gmail name.
 */
export function normalizeEmail(email: string): string {
  const [name = '', domain = ''] = email.toLowerCase().replace(/\+.*@/, '@').split('@');
  return ['gmail.com', 'googlemail.com'].includes(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}

/** Maps each abbreviation to the words that it replaces. The words under the empty key are dropped. */
const ABBREVIATIONS = {
  st: 'street str saint',
  ave: 'avenue av',
  rd: 'road',
  dr: 'drive',
  blvd: 'boulevard',
  ln: 'lane',
  ct: 'court',
  pl: 'place',
  cir: 'circle',
  ter: 'terrace',
  hwy: 'highway',
  pkwy: 'parkway',
  sq: 'square',
  trl: 'trail',
  n: 'north',
  s: 'south',
  e: 'east',
  w: 'west',
  ne: 'northeast',
  nw: 'northwest',
  se: 'southeast',
  sw: 'southwest',
  '1': 'first',
  '2': 'second',
  '3': 'third',
  '': 'apt apartment unit suite ste flat no number',
};

/**
 * Normalises a postal address to a key, so that variations of it count as one customer. It ignores letter
 * case, punctuation, abbreviations such as "St" for "Street", and the last four digits of a ZIP+4 code.
 */
export function normalizeAddress({ line1, line2, postalCode, city, country }: Address): string {
  const abbreviate = (word: string): string =>
    Object.entries(ABBREVIATIONS).find(([, others]) => others.split(' ').includes(word))?.[0] ??
    word.replace(/(?<=\d)(st|nd|rd|th)$/, '');
  const words = normalizeText(`${line1} ${line2}`)
    .split(/[^\p{L}\p{N}]+/u)
    .map(abbreviate);
  const area = lettersAndDigits(postalCode || city);
  // A space is kept only between two digits, so that "1 23rd St" is not "12 3rd St".
  const street = words
    .join(' ')
    .replace(/ +/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
  return [street, country === HOME_COUNTRY ? area.slice(0, 5) : area, country].join(' ');
}
