import { describeItem } from '../../catalogue/product.ts';
import type { Day } from '../../dates.ts';
import { normalizeText, singular, lettersAndDigits } from '../../words.ts';
import { describeAll } from '../item-words.ts';
import type { OrderFigures, OrderRow } from './order-index.stored.ts';
import { isOpen, ORDER_FILTERS } from './order-index.ts';
import { pick } from '../../pick.ts';

const FIELDS = [
  'serial',
  'version',
  'number',
  'day',
  'shipBy',
  'name',
  'email',
  'status',
  'total',
  'net',
  'wholesale',
  'test',
  'flagged',
  'disputed',
] as const;

/** A row of the index as the admin's list shows it. */
export interface ListedRow
  extends Pick<OrderRow, (typeof FIELDS)[number]>, Pick<OrderFigures, 'rate' | 'waitsForPickUp'> {
  /** What is to ship or, if nothing is, all that was ordered. */
  items: string;
  toShip: boolean;
  isPreOrder: boolean;
  overdue: boolean;
  openReturn: OrderFigures['openReturn'];
}

export function listedRowOf(whole: OrderRow, today: Day): ListedRow {
  const { books } = whole;
  const items = books?.items ?? [];
  const waiting = items
    .filter(({ toShip }) => toShip > 0)
    .map((item) => ({ ...item, quantity: item.toShip }));
  return {
    ...pick(whole, FIELDS),
    items: describeAll(waiting.length > 0 ? waiting : items),
    toShip: isOpen(whole),
    isPreOrder: books?.packFrom !== undefined,
    overdue: ORDER_FILTERS.overdue(whole, today),
    openReturn: books?.openReturn ?? null,
    rate: books?.rate ?? null,
    waitsForPickUp: books?.waitsForPickUp ?? false,
  };
}

/** Tests a row: its number, name or e-mail has `search` in it, or one of its items has all of its words. */
export function rowMatcher(search: string): (row: OrderRow) => boolean {
  const wanted = lettersAndDigits(search);
  const wordsOf = (text: string): string[] =>
    normalizeText(text)
      .split(/[^\p{L}\p{N}]+/u)
      .filter(Boolean)
      .map(singular);
  const words = wordsOf(search);
  function isWanted(item: OrderFigures['items'][number]): boolean {
    const own = wordsOf(describeItem(item));
    // A size is a letter or two, and would be the start of many other words.
    const has = (word: string): boolean =>
      own.some((each) => (word.length > 2 ? each.startsWith(word) : each === word));
    return words.every(has) || lettersAndDigits(item.sku) === wanted;
  }
  return (row) =>
    [row.number, row.name, row.email].some((text) => lettersAndDigits(text).includes(wanted)) ||
    (row.books?.items ?? []).some((item) => (item.toShip > 0 || !isOpen(row)) && isWanted(item));
}
