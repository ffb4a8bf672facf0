import { normalizeText, lettersAndDigits } from '../words.ts';

/** The size shown for a product without sizes, wherever stock is listed by size. */
export const ONE_SIZE = 'One Size';

const WORDS: [RegExp, string][] = [
  [/EXTRA/g, 'X'],
  [/SMALL|^SM$/g, 'S'],
  [/MEDIUM|^MED$|^MD$/g, 'M'],
  [/LARGE|^LG$/g, 'L'],
];

/** Ranks a letter size: M is 0, L is 1, XL is 2, 2XL and XXL are 3, S is -1, XS is -2. Null for any other. */
export function letterRank(size: string): number | null {
  const letters = WORDS.reduce(
    (text, [word, letter]) => text.replace(word, letter),
    size.toUpperCase().replace(/[\s-]/g, ''),
  );
  if (letters === 'M') return 0;
  const match = /^(?:(\d)X|(X*))([SL])$/.exec(letters.replace(/^(\d)X$/, '$1XL'));
  if (!match) return null;
  const [, digit, exes = '', end] = match;
  return (1 + (digit ? Number(digit) : exes.length)) * (end === 'S' ? -1 : 1);
}

/** A key that every spelling of one size shares, such as "X-Large" and "XL", or "O/S" and "One Size". */
export function sizeKey(size: string): string {
  if (/^(os|osfa|onesize(fits(all|most))?)$/.test(lettersAndDigits(size))) return ONE_SIZE;
  // 0X and 1X are plus sizes, cut wider than L and XL, so they get keys of their own.
  if (/^[01]x$/i.test(size)) return normalizeText(size);
  const letters = size.split('/').map(letterRank);
  return letters.includes(null) ? normalizeText(size) : `letters ${letters.join()}`;
}

export function isSameSize(a: string | null, b: string | null): boolean {
  return a === b || (a !== null && b !== null && sizeKey(a) === sizeKey(b));
}

/** Returns the spelling of `size` that is already in `sizes`, or `size` itself if there is none. */
export function knownSize(size: string, sizes: readonly string[]): string {
  return sizes.includes(size) ? size : (sizes.find((each) => isSameSize(each, size)) ?? size);
}
