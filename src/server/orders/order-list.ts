// The admin's list of orders.
import type { StrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import type { Day } from '../../domain/dates.ts';
import type { OrderRow } from '../../domain/orders/order-index.stored.ts';
import {
  countIn,
  countsOf,
  hasOpenOrders,
  ORDER_FILTERS,
  type OrderFilter,
  salesIn,
} from '../../domain/orders/order-index.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { squash } from '../../domain/words.ts';
import type { Shop } from '../shop.ts';
import { pageOf } from '../storage/paged-index.ts';
import { type NumberedSummary, readOrderPage, readSummaries } from './order-index.ts';
import { orderNumber } from './record.ts';
import { readStrayPayments } from './stray-payments.ts';

const ROWS_SHOWN = 25;

export interface OrderQuery {
  filter: OrderFilter;
  search: string;
  /** The serial after which the page starts. */
  before?: number | undefined;
}

export type ListedRow = Omit<OrderRow, 'books'> & { units: number | null };

export interface ListedOrders {
  rows: ListedRow[];
  /** The `before` of the next rows, if there are more. */
  next: number | null;
  today: Day;
  sales: Record<'today' | 'month', ReturnType<typeof salesIn>>;
  counts: Record<OrderFilter, number>;
  strayPayments: StrayPayments;
}

/** Newest first. */
export async function readOrderList(shop: Shop, query: OrderQuery): Promise<ListedOrders> {
  const [summaries, strayPayments] = await Promise.all([
    readSummaries(shop, hasOpenOrders),
    readStrayPayments(shop),
  ]);
  const found = await findRows(shop, summaries, query);
  const rows = found.slice(0, ROWS_SHOWN);
  const today = shop.today();
  return {
    rows: rows.map(({ books, ...row }) => ({ ...row, units: books && unitCount(books.items) })),
    next: found.length > rows.length ? (rows.at(-1)?.serial ?? null) : null,
    today,
    strayPayments,
    sales: { today: salesIn(summaries, today), month: salesIn(summaries, today.slice(0, 7)) },
    counts: countsOf(summaries, today),
  };
}

export interface PackingList extends Pick<ListedOrders, 'next' | 'today'> {
  rows: Omit<ListedRow, 'total' | 'net' | 'email'>[];
}

/** For a packer: only what is to ship, and no money. */
export async function readPackingList(shop: Shop, query: OrderQuery): Promise<PackingList> {
  const filter = query.filter === 'overdue' ? 'overdue' : 'open';
  const { rows, next, today } = await readOrderList(shop, { ...query, filter });
  return { rows: rows.map(({ total, net, email, ...row }) => row), next, today };
}

/** A whole order number says which page it is on. Any other search may have to open them all. */
async function findRows(
  shop: Shop,
  summaries: readonly NumberedSummary[],
  { filter, search, before = Infinity }: OrderQuery,
): Promise<OrderRow[]> {
  const wanted = squash(search);
  const today = shop.today();
  const fits = (row: OrderRow): boolean =>
    row.serial < before &&
    ORDER_FILTERS[filter](row, today) &&
    [row.number, row.name, row.email].some((text) => squash(text).includes(wanted));

  const serial = Number(/^[a-z]{0,6}(\d{6,})$/.exec(wanted)?.[1]);
  const hasPage = summaries.some(({ page }) => page === pageOf(serial));
  const named = (hasPage ? await readOrderPage(shop, pageOf(serial)) : []).filter(
    (row) => row.serial === serial && squash(row.number).includes(wanted),
  );
  if (named.length > 0 || wanted === squash(orderNumber(shop, serial))) return named.filter(fits);

  const unread = summaries.filter(
    (summary) => countIn(summary, filter, today) > 0 && summary.page <= pageOf(before),
  );
  const found: OrderRow[] = [];
  // Most looks end on the first page, and one that goes on may have a hundred to go.
  for (let atOnce = 1; unread.length > 0 && found.length <= ROWS_SHOWN; atOnce = Math.min(2 * atOnce, 32)) {
    const pages = await Promise.all(unread.splice(0, atOnce).map(({ page }) => readOrderPage(shop, page)));
    found.push(...pages.flat().filter(fits));
  }
  return found;
}
