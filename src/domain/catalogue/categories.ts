import { slugOf } from '../slug.ts';
import { lettersAndDigits, singular } from '../words.ts';

/** A key for comparing category names, which ignores case, accents, punctuation and plurals. */
export function categoryKey(name: string): string {
  return singular(lettersAndDigits(name.replaceAll('&', 'and'))) || name;
}

/** Returns the spelling of `name` that is already in `categories`, or `name` itself if there is none. */
export function knownCategory(name: string, categories: readonly string[]): string {
  if (categories.includes(name)) return name;
  return categories.find((category) => categoryKey(category) === categoryKey(name)) ?? name;
}

/** How a link's query names a category. Netlify's rewrites cannot match a value with a space, so such a name goes as its slug. */
export function categoryInQuery(category: string): string {
  return /^[\w-]*$/.test(category) ? category : slugOf(category.replaceAll('&', ' and '));
}
