import { fold, squash } from '../words.ts';
import { HOME_COUNTRY } from './address.ts';
import type { Address } from './customer.stored.ts';

/** The same for the usual disguises of one mailbox: letter case, a "+tag", and Gmail's dots. */
export function mailboxOf(email: string): string {
  const [name = '', domain = ''] = email.toLowerCase().replace(/\+.*@/, '@').split('@');
  return ['gmail.com', 'googlemail.com'].includes(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}

/** By the short form, the others that are typed for it. */
const SPELLINGS = {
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

/** The same for the usual disguises of one door: letter case, punctuation, "Street" for "St", and a ZIP code's last four digits. */
export function doorOf({ line1, line2, postalCode, city, country }: Address): string {
  const shortOf = (word: string): string =>
    Object.entries(SPELLINGS).find(([, others]) => others.split(' ').includes(word))?.[0] ??
    word.replace(/(?<=\d)(st|nd|rd|th)$/, '');
  const words = fold(`${line1} ${line2}`)
    .split(/[^\p{L}\p{N}]+/u)
    .map(shortOf);
  const area = squash(postalCode || city);
  return [
    words
      .join(' ')
      .replace(/ +/g, ' ')
      .replace(/(?<!\d) | (?!\d)/g, ''),
    country === HOME_COUNTRY ? area.slice(0, 5) : area,
    country,
  ].join(' ');
}
