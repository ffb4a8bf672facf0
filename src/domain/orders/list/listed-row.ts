import { describeItem } from '../../catalogue/product.ts';
import type { Day } from '../../dates.ts';
import { normalizeText, singular, lettersAndDigits } from '../../words.ts';
import { describeItems } from '../item-words.ts';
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

/** A row of the order index, as the admin's order list shows it. */
export interface ListedRow
  extends Pick<OrderRow, (typeof FIELDS)[number]>, Pick<OrderFigures, 'rate' | 'waitsForPickUp'> {
  /** A description of the items still to ship or, if there are none, of all the items ordered. */
  items: string;
  toShip: boolean;
  isPreOrder: boolean;
  overdue: boolean;
  openReturn: OrderFigures['openReturn'];
}

export function listedRowOf(row: OrderRow, today: Day): ListedRow {
  const { books: figures } = row;
  const items = figures?.items ?? [];
  const waiting = items
    .filter(({ toShip }) => toShip > 0)
    .map((item) => ({ ...item, quantity: item.toShip }));
  return {
    ...pick(row, FIELDS),
    items: describeItems(waiting.length > 0 ? waiting : items),
    toShip: isOpen(row),
    isPreOrder: figures?.packFrom !== undefined,
    overdue: ORDER_FILTERS.overdue(row, today),
    openReturn: figures?.openReturn ?? null,
    rate: figures?.rate ?? null,
    waitsForPickUp: figures?.waitsForPickUp ?? false,
  };
}

/**
 * Returns a function that tests an order's row against the text `search`. A row matches if the order's number,
 * customer name or e-mail contains `search`. It also matches if `search` is an item's SKU, or if every word of
 * `search` is in one item's name, colour or size. If the order has items still to ship, only those items are
 * searched.
 */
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
    // Short words must match exactly: a size such as "M" is also the start of many other words.
    const has = (word: string): boolean =>
      own.some((each) => (word.length > 2 ? each.startsWith(word) : each === word));
    return words.every(has) || lettersAndDigits(item.sku) === wanted;
  }
  return (row) =>
    [row.number, row.name, row.email].some((text) => lettersAndDigits(text).includes(wanted)) ||
    (row.books?.items ?? []).some((item) => (item.toShip > 0 || !isOpen(row)) && isWanted(item));
}
