import { dayOf, type Day } from '../../dates.ts';
import { tally } from '../../lists.ts';
import { sum } from '../../money.ts';
import { isCancelledOrRefunded } from '../order-status.ts';
import type { OrderView } from '../order-view.ts';
import { amountPaid } from '../payments.ts';
import { orderFiguresOf, unitsAwaitingShipment, hasFigures, type RowWithFigures } from './order-figures.ts';
import type { OrderRow, PageSummary } from './order-index.stored.ts';

export type OrderFilter = keyof typeof ORDER_FILTERS;

/** The filters of the admin's order list. A row's `books` holds the figures worked out from its order. */
export const ORDER_FILTERS = {
  all: () => true,
  open: (row) => isOpen(row) && !isWaitingPreOrder(row),
  preorder: isWaitingPreOrder,
  overdue: isOverdue,
  shipped: ({ books }) => books?.inTransit === true,
  returns: ({ books }) => Boolean(books?.openReturn),
  attention: ({ flagged, disputed }) => flagged || disputed,
} satisfies Record<string, (row: OrderRow, today: Day) => boolean>;

export function rowOf(order: OrderView, timeZone: string): OrderRow {
  const { serial, version, number, shipBy, status, customer } = order;
  const books = orderFiguresOf(order, timeZone);
  return {
    serial,
    version,
    number,
    shipBy,
    status,
    day: dayOf(order.placedAt, timeZone),
    name: customer?.name ?? '',
    email: customer?.email ?? '',
    total: order.totals.total,
    net: amountPaid(order) - sum(books.repayments.map(({ amount }) => amount)),
    wholesale: order.wholesale !== null,
    test: order.payment.test,
    flagged: order.flags.length > 0,
    disputed: order.dispute?.status === 'open',
    books,
  };
}

/** Whether the order has units left to ship. If the row has no item details (`books` is null), its status decides. */
export function isOpen({ status, books }: OrderRow): boolean {
  return books ? books.items.some(({ toShip }) => toShip > 0) : status === 'Processing';
}

function isWaitingPreOrder({ books }: OrderRow): boolean {
  return books?.waitsForGoods ?? false;
}

/** Whether the order was paid in test mode, and has not been cancelled or refunded. */
export function isStandingTest(row: OrderRow): boolean {
  return row.test && !isCancelledOrRefunded(row);
}

/** Whether the ship-by day applies: the order is open, and is not waiting for a return or a pick-up. */
function isDue(row: OrderRow): boolean {
  return isOpen(row) && !row.books?.waitsForReturn && !row.books?.waitsForPickUp;
}

function isOverdue(row: OrderRow, today: Day): boolean {
  return isDue(row) && today > row.shipBy;
}

function summariseFigures(rows: readonly RowWithFigures[]): NonNullable<PageSummary['books']> {
  const later = rows.flatMap(({ books }) => [...books.repayments, ...books.givenUp]);
  return {
    toShip: Object.fromEntries(tally(rows.flatMap(({ books }) => unitsAwaitingShipment(books)))),
    openByDay: Object.fromEntries(tally(rows.filter(isDue).map(({ shipBy }) => [shipBy, 1]))),

    laterDays: [...new Set(later.map(({ day }) => day))],
    counts: {
      shipped: rows.filter(ORDER_FILTERS.shipped).length,
      returns: rows.filter(ORDER_FILTERS.returns).length,
      requested: rows.filter(({ books }) => books.openReturn === 'requested').length,
      lacking: rows.filter(({ books }) => books.items.some(({ missing }) => missing)).length,
      preorder: rows.filter(isWaitingPreOrder).length,
      test: rows.filter(isStandingTest).length,
    },
  };
}

export function summaryOf(rows: readonly OrderRow[]): PageSummary {
  return {
    // Rows are never removed and their versions only rise, so this sum rises with every change to `rows`.
    version: sum(rows.map(({ version }) => version)),
    counts: {
      all: rows.length,
      open: rows.filter(isOpen).length,
      attention: rows.filter(ORDER_FILTERS.attention).length,
    },
    books: rows.every(hasFigures) ? summariseFigures(rows) : null,
    ordersByDay: Object.fromEntries(tally(rows.map(({ day }) => [day, 1]))),
  };
}

/**
 * How many orders were placed in `period`: a day such as "2026-03-02", a month, a year, or "" for all time.
 * Each of `summaries` covers one page of the order index, which is a stored block of rows.
 */
export function countOrdersIn(summaries: readonly PageSummary[], period: string): number {
  const days = summaries.flatMap(({ ordersByDay }) => Object.entries(ordersByDay));
  return sum(days.map(([day, orders]) => (day.startsWith(period) ? orders : 0)));
}

/** How many orders on one index page match a filter, worked out from the page's summary alone. */
export function countIn({ counts, books }: PageSummary, filter: OrderFilter, today: Day): number {
  if (filter === 'shipped' || filter === 'returns' || filter === 'preorder')
    return books?.counts[filter] ?? 0;
  if (filter === 'open') return counts.open - (books?.counts.preorder ?? 0);
  if (filter !== 'overdue') return counts[filter];
  return sum(Object.entries(books?.openByDay ?? {}).map(([shipBy, count]) => (today > shipBy ? count : 0)));
}

export function countsOf(summaries: readonly PageSummary[], today: Day): Record<OrderFilter, number> {
  const count = (filter: OrderFilter): number =>
    sum(summaries.map((summary) => countIn(summary, filter, today)));
  return {
    all: count('all'),
    open: count('open'),
    attention: count('attention'),
    overdue: count('overdue'),
    preorder: count('preorder'),
    shipped: count('shipped'),
    returns: count('returns'),
  };
}

export function hasOpenOrders({ counts }: PageSummary): boolean {
  return counts.open > 0;
}
