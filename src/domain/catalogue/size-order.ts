import { letterRank, sizeKey } from './sizes.ts';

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

export function isLetterSize(size: string): boolean {
  return rank(size)[0] === 0;
}

/** Each size once, in its first spelling, from smallest to largest. */
export function distinctSizes(sizes: readonly string[]): string[] {
  return [...Map.groupBy(sizes, sizeKey).values()]
    .flatMap((spellings) => spellings.slice(0, 1))
    .sort(compareSizes);
}
