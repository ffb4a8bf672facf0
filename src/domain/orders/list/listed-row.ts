import type { Day } from '../../dates.ts';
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
    isPreOrder: figures?.waitsForGoods ?? false,
    overdue: ORDER_FILTERS.overdue(row, today),
    openReturn: figures?.openReturn ?? null,
    rate: figures?.rate ?? null,
    waitsForPickUp: figures?.waitsForPickUp ?? false,
  };
}
