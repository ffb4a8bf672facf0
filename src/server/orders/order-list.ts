// The admin's list of orders.
import type { StrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import type { Day } from '../../domain/dates.ts';
import { BATCH_SIZE, isNumberOf, serialIn } from '../../domain/fulfilment/batch.ts';
import type { ImportedOrder } from '../../domain/imports/imported-order.stored.ts';
import { listedRowOf, type ListedRow } from '../../domain/orders/list/listed-row.ts';
import type { OrderRow } from '../../domain/orders/list/order-index.stored.ts';
import {
  countIn,
  countsOf,
  hasOpenOrders,
  ORDER_FILTERS,
  type OrderFilter,
} from '../../domain/orders/list/order-index.ts';
import { rowMatcher } from '../../domain/orders/list/order-search.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { lettersAndDigits } from '../../domain/words.ts';
import { searchImportedOrders } from '../imports/orders.ts';
import type { Shop } from '../shop.ts';
import { pageOf } from '../storage/paged-index.ts';
import { readOrderPage, readSummaries, type NumberedSummary } from './order-index.ts';
import { orderNumber } from './record.ts';
import { pagesToSearch } from './search-index.ts';
import { readStrayPayments } from './stray-payments.ts';

/**
 * Rows per screen for each sort order. Staff sort oldest first to pack orders, so that view shows as many orders as can
 * be shipped in one batch.
 */
const ROWS_SHOWN = { newest: 25, oldest: BATCH_SIZE };

/** The most index pages that one call reads for a search. The caller asks for the rest with the cursor. */
const MAX_PAGES_SEARCHED = 10;
const IMPORTED_MATCHES_SHOWN = 5;

export type ImportedFilter = 'imported' | 'imported-unshipped';

export interface OrderQuery<Filter = OrderFilter | ImportedFilter> {
  filter: Filter;
  search: string;
  first: keyof typeof ROWS_SHOWN;
  /** Paging cursors: list only the serials below `before` and above `after`. */
  before?: number | undefined;
  after?: number | undefined;
}

export interface ListedOrders {
  rows: ListedRow[];
  /**
   * Orders imported from Shopify. With an `ImportedFilter`, one page of them. For a search under the 'all' filter,
   * the first few that match.
   */
  imported: ImportedOrder[];
  /**
   * The cursor for the next rows, or null at the end. Send it as `before`, or as `after` when oldest is
   * first.
   */
  next: number | null;
  today: Day;
  counts: Record<OrderFilter, number>;
  strayPayments: StrayPayments;
}

export async function readOrderList(shop: Shop, query: OrderQuery): Promise<ListedOrders> {
  const { filter, search, before, after } = query;
  if (filter === 'imported' || filter === 'imported-unshipped') {
    const [{ rows, cursor }, summaries] = await Promise.all([
      searchImportedOrders(shop, { search, onlyUnshipped: filter !== 'imported', after }),
      readSummaries(shop),
    ]);
    const today = shop.today();
    return {
      rows: [],
      imported: rows,
      next: cursor,
      today,
      strayPayments: [],
      counts: countsOf(summaries, today),
    };
  }
  const isNewSearch = filter === 'all' && search !== '' && before === undefined && after === undefined;
  // This shop's own serials start above `NO_STOCK.lastOrderSerial`. A search for a number in that range skips the
  // imported orders, which keeps it quick.
  const isOwnNumber = (serialIn(search) ?? 0) > NO_STOCK.lastOrderSerial;
  const [own, imported] = await Promise.all([
    readOwnOrders(shop, { ...query, filter }),
    isNewSearch && !isOwnNumber ? searchImportedOrders(shop, { search, onlyUnshipped: false }) : null,
  ]);
  return { ...own, imported: imported?.rows.slice(0, IMPORTED_MATCHES_SHOWN) ?? [] };
}

async function readOwnOrders(
  shop: Shop,
  query: OrderQuery<OrderFilter>,
): Promise<Omit<ListedOrders, 'imported'>> {
  const [summaries, strayPayments] = await Promise.all([
    readSummaries(shop, (summary) => query.filter === 'shipped' || hasOpenOrders(summary)),
    readStrayPayments(shop),
  ]);
  const { found, stoppedAt } = await findRows(shop, summaries, query);
  const rows = found.slice(0, ROWS_SHOWN[query.first]);
  const today = shop.today();
  return {
    rows: rows.map((row) => listedRowOf(row, today)),
    next: found.length > rows.length ? (rows.at(-1)?.serial ?? null) : stoppedAt,
    today,
    strayPayments,
    counts: countsOf(summaries, today),
  };
}

export interface PackingList extends Pick<ListedOrders, 'next' | 'today'> {
  rows: Omit<ListedRow, 'total' | 'net' | 'email'>[];
}

/** The order list for a packer: only the orders to ship, without amounts or e-mail addresses. */
export async function readPackingList(shop: Shop, query: OrderQuery): Promise<PackingList> {
  const filter = query.filter === 'overdue' ? 'overdue' : 'open';
  const { rows, next, today } = await readOwnOrders(shop, { ...query, filter });
  return { rows: rows.map(({ total, net, email, ...row }) => row), next, today };
}

/**
 * Finds the index rows that match the query. A search for a full order number reads only that order's index
 * page. Any other search reads the pages that may have a match. If it leaves some unread, `stoppedAt` is the last serial
 * that it looked at.
 */
async function findRows(
  shop: Shop,
  summaries: readonly NumberedSummary[],
  { filter, search, first, before = Infinity, after = 0 }: OrderQuery<OrderFilter>,
): Promise<{ found: OrderRow[]; stoppedAt: number | null }> {
  const wanted = lettersAndDigits(search);
  const today = shop.today();
  const matches = rowMatcher(search);
  const fits = (row: OrderRow): boolean =>
    row.serial < before && row.serial > after && ORDER_FILTERS[filter](row, today) && matches(row);
  const inOrder = <T>(newestFirst: readonly T[]): T[] =>
    first === 'oldest' ? newestFirst.toReversed() : [...newestFirst];

  const serial = serialIn(search) ?? 0;
  const hasPage = summaries.some(({ page }) => page === pageOf(serial));
  const exactMatches = (hasPage ? await readOrderPage(shop, pageOf(serial)) : []).filter((row) =>
    isNumberOf(row, search),
  );
  if (exactMatches.length > 0 || wanted === lettersAndDigits(orderNumber(shop, serial)))
    return { found: exactMatches.filter(fits), stoppedAt: null };

  const candidates = inOrder(summaries).filter(
    (summary) =>
      countIn(summary, filter, today) > 0 && summary.page <= pageOf(before) && summary.page >= pageOf(after),
  );
  const unread = wanted ? await pagesToSearch(shop, candidates, search) : candidates;
  const beyond = wanted ? unread.splice(MAX_PAGES_SEARCHED) : [];
  const found: OrderRow[] = [];
  let lastSeen: number | null = null;
  // Most lists end within two index pages, so read those one at a time, and any more together.
  for (let round = 0; unread.length > 0 && found.length <= ROWS_SHOWN[first]; round++) {
    const pages = await Promise.all(
      unread.splice(0, round < 2 ? 1 : 32).map(({ page }) => readOrderPage(shop, page)),
    );
    const rows = pages.flatMap(inOrder);
    found.push(...rows.filter(fits));
    lastSeen = rows.at(-1)?.serial ?? lastSeen;
  }
  return { found, stoppedAt: beyond.length > 0 ? lastSeen : null };
}
