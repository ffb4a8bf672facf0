/** SIZE_NAME and COLOR_NAME match the names, in several languages, that imported files give those options. */
export const SIZE_NAME = /\b(?:sizes?|talla|taille|taglia|tamanho|gr(?:ö|oe)(?:ß|ss)e|maat|storlek)\b/i;
export const COLOR_NAME = /\b(?:colou?r(?:s|way)?|couleur|colore|cor|farbe|kleur)\b/i;

/** The option value that Shopify gives a product without options. */
export const NO_OPTION = /^default title$/i;

/** Turns the size "7,5" back into "7.5". A spreadsheet that uses decimal commas saves it that way. */
export function withDecimalPoint(size: string): string {
  return size.replace(/^(\d+),(\d)$/, '$1.$2');
}
