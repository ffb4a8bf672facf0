import { singular, squash } from '../words.ts';

/** The same whatever the case, accents, punctuation or plural. */
export function categoryKey(name: string): string {
  return singular(squash(name.replaceAll('&', 'and'))) || name;
}

/** The one of `categories` that `name` is a spelling of, or else `name`. */
export function knownCategory(name: string, categories: readonly string[]): string {
  if (categories.includes(name)) return name;
  return categories.find((category) => categoryKey(category) === categoryKey(name)) ?? name;
}
