/** How other shops name the two options that this shop has. */
export const SIZE_NAME = /\bsizes?\b/i;
export const COLOR_NAME = /\bcolou?r(?:s|way)?\b/i;

/** Shopify's value for a product without options. */
export const NO_OPTION = /^default title$/i;

/** A spreadsheet with decimal commas saves size 7.5 as 7,5. */
export function restoreSize(size: string): string {
  return size.replace(/^(\d+),(\d)$/, '$1.$2');
}
