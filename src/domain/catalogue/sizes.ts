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
function letterRank(size: string): number | null {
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

/** A size's sort key: letter sizes first, then numeric sizes, then the rest. "S/M" falls between S and M. */
function rank(size: string): number[] {
  const letters = size.split('/').map(letterRank);
  if (letters.every((part) => part !== null)) return [0, (Math.min(...letters) + Math.max(...letters)) / 2];
  const numbers = size.replace(/(\d)\s*(?:\s1\/2|½)/, '$1.5').match(/\d+(?:\.\d+)?/g);
  return numbers ? [1, ...numbers.map(Number)] : [2];
}

/** Sorts sizes from smallest to largest. Unrecognised sizes compare as equal, and so keep their order. */
export function compareSizes(a: string | null, b: string | null): number {
  const first = rank(a ?? '');
  const second = rank(b ?? '');
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const difference = (first[index] ?? 0) - (second[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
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

export function isLetterSize(size: string): boolean {
  return rank(size)[0] === 0;
}

/** Each size once, in its first spelling, from smallest to largest. */
export function distinctSizes(sizes: readonly string[]): string[] {
  return [...Map.groupBy(sizes, sizeKey).values()]
    .flatMap((spellings) => spellings.slice(0, 1))
    .sort(compareSizes);
}
