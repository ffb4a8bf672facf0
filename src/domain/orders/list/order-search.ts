// Searches the admin's order list. The list's rows are stored in blocks, called pages. Each page has a Bloom filter
// of its text, which lets a search skip nearly every page that has no match.
import { describeItem } from '../../catalogue/product.ts';
import { lettersAndDigits, normalizeText, singular, wordMatcher } from '../../words.ts';
import type { OrderFigures, OrderRow } from './order-index.stored.ts';
import { isOpen } from './order-index.ts';

const FILTER_BITS = 20_480;
/** The filter holds every run of this many characters in a page's text. */
const RUN_LENGTHS = [3, 4];

/**
 * Returns a function that tests an order's row against `search`. A row matches if each word, in any order, is in its
 * number, name or e-mail, or else if each is in one item's name, colour or size, or if `search` is an item's SKU. If the
 * order has items still to ship, only those items are searched.
 */
export function rowMatcher(search: string): (row: OrderRow) => boolean {
  const wanted = lettersAndDigits(search);
  const matches = wordMatcher(search);
  const words = wordsOf(search);

  function isWanted(item: OrderFigures['items'][number]): boolean {
    const own = wordsOf(describeItem(item));
    // Short words must match exactly: a size such as "M" is also the start of many other words.
    const has = (word: string): boolean =>
      own.some((each) => (word.length > 2 ? each.startsWith(word) : each === word));
    return words.every(has) || lettersAndDigits(item.sku) === wanted;
  }
  return (row) =>
    matches(buyerTextsOf(row)) ||
    (row.books?.items ?? []).some((item) => (item.toShip > 0 || !isOpen(row)) && isWanted(item));
}

export function searchFilterOf(rows: readonly OrderRow[]): Uint8Array {
  const items = new Set(
    rows.flatMap(({ books }) => books?.items ?? []).map((item) => `${describeItem(item)}\n${item.sku}`),
  );
  const texts = [
    ...rows.flatMap(buyerTextsOf),
    ...[...items].flatMap((item) => [...wordsOf(item), lettersAndDigits(item.split('\n').at(-1) ?? '')]),
  ];
  const filter = new Uint8Array(FILTER_BITS / 8);
  for (const bit of texts.flatMap(bitsOf)) filter[bit >> 3] = (filter[bit >> 3] ?? 0) | (1 << (bit % 8));
  return filter;
}

/** False only if no row of the filter's page can match `search`. */
export function mayMatch(filter: Uint8Array, search: string): boolean {
  const hasAll = (texts: string[]): boolean =>
    texts.flatMap(bitsOf).every((bit) => (filter[bit >> 3] ?? 0) & (1 << (bit % 8)));
  return hasAll(search.split(/\s+/).map(lettersAndDigits)) || hasAll(wordsOf(search));
}

function buyerTextsOf({ number, name, email }: OrderRow): string[] {
  return [number, name, email].map(lettersAndDigits);
}

function wordsOf(text: string): string[] {
  return normalizeText(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map(singular);
}

/**
 * The filter's bit for each run of characters in the text, by the FNV-1a hash. Filters are stored, so a change to
 * this function would make searches miss orders until the stored filters were rebuilt.
 */
function bitsOf(text: string): number[] {
  return RUN_LENGTHS.flatMap((length) =>
    Array.from({ length: Math.max(0, text.length - length + 1) }, (_, start) => {
      let hash = 0x811c9dc5;
      for (let at = start; at < start + length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
      return (hash >>> 8) % FILTER_BITS;
    }),
  );
}
