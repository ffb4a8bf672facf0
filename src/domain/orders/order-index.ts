import { type Day, dayOf } from '../dates.ts';
import { sum } from '../money.ts';
import { booksOf, isBooked, summariseBooks } from './books.ts';
import type { OrderRow, PageSummary } from './order-index.stored.ts';
import type { Order } from './order.stored.ts';
import { isChargedBack, refundedOf } from './order.ts';

export type OrderFilter = keyof PageSummary['counts'] | 'overdue';

export const ORDER_FILTERS = {
  all: () => true,
  open: ({ status }) => status === 'Processing',
  attention: ({ flagged, disputed }) => flagged || disputed,
  overdue: isOverdue,
} satisfies Record<OrderFilter, (row: OrderRow, today: Day) => boolean>;

export function rowOf(order: Order, timeZone: string): OrderRow {
  const { serial, version, number, shipBy, status, customer } = order;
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
    net: isChargedBack(order) ? 0 : order.payment.amount - refundedOf(order),
    wholesale: order.wholesale !== null,
    test: order.payment.test,
    flagged: order.flags.length > 0,
    disputed: order.dispute?.status === 'open',
    books: booksOf(order, timeZone),
  };
}

export function isOverdue({ status, shipBy }: Pick<OrderRow, 'status' | 'shipBy'>, today: Day): boolean {
  return status === 'Processing' && today > shipBy;
}

export function summaryOf(rows: readonly OrderRow[]): PageSummary {
  const count = (filter: keyof PageSummary['counts']): number => rows.filter(ORDER_FILTERS[filter]).length;
  const days = [...Map.groupBy(rows, ({ day }) => day)];
  return {
    // Rows are never removed and their versions only rise, so this rises with every change.
    version: sum(rows.map(({ version }) => version)),
    counts: { all: count('all'), open: count('open'), attention: count('attention') },
    books: rows.every(isBooked) ? summariseBooks(rows) : null,
    salesByDay: Object.fromEntries(
      days.map(([day, sold]) => [day, { orders: sold.length, net: sum(sold.map(({ net }) => net)) }]),
    ),
  };
}

/** `period` is a day, "2026-03-02", or a month, "2026-03". */
export function salesIn(summaries: readonly PageSummary[], period: string): PageSummary['salesByDay'][Day] {
  const days = summaries
    .flatMap(({ salesByDay }) => Object.entries(salesByDay))
    .filter(([day]) => day.startsWith(period));
  return { orders: sum(days.map(([, { orders }]) => orders)), net: sum(days.map(([, { net }]) => net)) };
}

/** How many of a page's orders a filter lets through. */
export function countIn({ counts, books }: PageSummary, filter: OrderFilter, today: Day): number {
  if (filter !== 'overdue') return counts[filter];
  const overdue = Object.entries(books?.openByDay ?? {}).filter(([shipBy]) =>
    isOverdue({ status: 'Processing', shipBy }, today),
  );
  return sum(overdue.map(([, count]) => count));
}

export function countsOf(summaries: readonly PageSummary[], today: Day): Record<OrderFilter, number> {
  const count = (filter: OrderFilter): number =>
    sum(summaries.map((summary) => countIn(summary, filter, today)));
  return { all: count('all'), open: count('open'), attention: count('attention'), overdue: count('overdue') };
}

export function hasOpenOrders({ counts }: PageSummary): boolean {
  return counts.open > 0;
}
