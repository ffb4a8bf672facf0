/** How other shops name the two options that this shop has. */
export const SIZE_NAME = /\b(?:sizes?|talla|taille|taglia|tamanho|gr(?:ö|oe)(?:ß|ss)e|maat|storlek)\b/i;
export const COLOR_NAME = /\b(?:colou?r(?:s|way)?|couleur|colore|cor|farbe|kleur)\b/i;

/** Shopify's value for a product without options. */
export const NO_OPTION = /^default title$/i;

/** A spreadsheet with decimal commas saves size 7.5 as 7,5. */
export function restoreSize(size: string): string {
  return size.replace(/^(\d+),(\d)$/, '$1.$2');
}
