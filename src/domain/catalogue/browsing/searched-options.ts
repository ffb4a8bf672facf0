import { normalizeText } from '../../words.ts';
import { colorsOf, sizesOf, type Options } from '../product.ts';
import { isSameSize } from '../sizes.ts';

/** The product's colour and size that a search such as "black hoodie xl" names, if it names any. */
export function optionsSearchedFor(variants: readonly Options[], text: string): Partial<Options> {
  const words = normalizeText(text).split(' ');
  const wordsInSearch = (color: string): number =>
    normalizeText(color)
      .split(' ')
      .filter((word) => words.includes(word)).length;
  const [color] = colorsOf(variants)
    .filter(wordsInSearch)
    .sort((a, b) => wordsInSearch(b) - wordsInSearch(a) || a.length - b.length);
  const size = sizesOf(variants).find((each) => words.some((word) => isSameSize(each, word)));
  return { ...(color && { color }), ...(size && { size }) };
}
