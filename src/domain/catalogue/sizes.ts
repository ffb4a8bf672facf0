/** What a product without sizes is filed under, wherever counts are listed by size. */
export const ONE_SIZE = 'One Size';

const WORDS: [RegExp, string][] = [
  [/EXTRA/g, 'X'],
  [/SMALL|^SM$/g, 'S'],
  [/MEDIUM|^MED$|^MD$/g, 'M'],
  [/LARGE|^LG$/g, 'L'],
];

/** M is 0, L is 1, XL is 2, 2XL and XXL are 3; the small sizes count down likewise. */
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

/** Letter sizes, then sizes with numbers, then the rest. "S/M" falls between S and M. */
function rank(size: string): number[] {
  const letters = size.split('/').map(letterRank);
  if (letters.every((part) => part !== null)) return [0, (Math.min(...letters) + Math.max(...letters)) / 2];
  const numbers = size.replace(/(\d)\s*(?:\s1\/2|½)/, '$1.5').match(/\d+(?:\.\d+)?/g);
  return numbers ? [1, ...numbers.map(Number)] : [2];
}

/** Wearing order. Sizes that it cannot place compare as equal, and so keep the order they came in. */
export function compareSizes(a: string | null, b: string | null): number {
  const first = rank(a ?? '');
  const second = rank(b ?? '');
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const difference = (first[index] ?? 0) - (second[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
