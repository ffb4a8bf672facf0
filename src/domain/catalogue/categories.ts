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

/**
 * The value that names a category in a URL's query. Netlify's rewrite rules cannot match a value with a space, so
 * a name with spaces or other special characters is replaced by its slug.
 */
export function categoryInQuery(category: string): string {
  return /^[\w-]*$/.test(category) ? category : slugOf(category.replaceAll('&', ' and '));
}
