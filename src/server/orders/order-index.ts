// The admin's list of orders: rows in pages by serial, and one summary of those pages.
import type { StrayPayments } from '../../domain/checkout/stray-payments.stored.ts';
import type { Day } from '../../domain/dates.ts';
import { sum } from '../../domain/money.ts';
import type { OrderRow, PageSummary } from '../../domain/orders/order-index.stored.ts';
import {
  ORDER_FILTERS,
  type OrderFilter,
  rowOf,
  salesIn,
  summaryOf,
} from '../../domain/orders/order-index.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { squash } from '../../domain/words.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { correctDerived } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { type PagedIndex, pagedIndex, pageOf } from '../storage/paged-index.ts';
import type { Derived } from '../storage/store.ts';
import { readStrayPayments } from './stray-payments.ts';

const ROWS_SHOWN = 25;

export interface OrderQuery {
  filter: OrderFilter;
  search: string;
  /** The serial after which the page starts. */
  before?: number | undefined;
}

export interface ListedOrders {
  rows: OrderRow[];
  /** The `before` of the next rows, if there are more. */
  next: number | null;
  today: Day;
  sales: Record<'today' | 'month', ReturnType<typeof salesIn>>;
  counts: PageSummary['counts'];
  strayPayments: StrayPayments;
}

/** Safe to repeat, and an older copy of an order never replaces a newer. */
export async function listOrder(shop: Shop, order: Order): Promise<void> {
  const page = pageOf(order.serial);
  const summary = summaryOf(await indexOf(shop).put(order));
  await shop.store.update(summaryDoc(shop), (stored) =>
    (stored?.[page]?.version ?? 0) >= summary.version ? stored : { ...stored, [page]: summary },
  );
}

/** Newest first. Only a search may have to open every page. */
export async function readOrderList(
  shop: Shop,
  { filter, search, before = Infinity }: OrderQuery,
): Promise<ListedOrders> {
  const [summaries, strayPayments] = await Promise.all([readSummaries(shop), readStrayPayments(shop)]);
  const wanted = squash(search);
  const fits = (row: OrderRow): boolean =>
    row.serial < before &&
    ORDER_FILTERS[filter](row) &&
    [row.number, row.name, row.email].some((text) => squash(text).includes(wanted));

  const found: OrderRow[] = [];
  for (const { page, counts } of summaries) {
    if (found.length > ROWS_SHOWN) break;
    if (counts[filter] === 0 || page > pageOf(before)) continue;
    found.push(...(await indexOf(shop).read(page)).filter(fits));
  }

  const rows = found.slice(0, ROWS_SHOWN);
  const today = shop.today();
  const count = (name: OrderFilter): number => sum(summaries.map(({ counts }) => counts[name]));
  return {
    rows,
    next: found.length > rows.length ? (rows.at(-1)?.serial ?? null) : null,
    today,
    strayPayments,
    sales: { today: salesIn(summaries, today), month: salesIn(summaries, today.slice(0, 7)) },
    counts: { all: count('all'), open: count('open'), attention: count('attention') },
  };
}

/** Newest first. `period` is how the day starts: "2026", "2026-03", or "" for all. */
export async function serialsIn(shop: Shop, period: string): Promise<number[]> {
  const summaries = (await readSummaries(shop)).filter((summary) => salesIn([summary], period).orders > 0);
  const rows = await Promise.all(summaries.map(({ page }) => indexOf(shop).read(page)));
  return rows
    .flat()
    .filter(({ day }) => day.startsWith(period))
    .map(({ serial }) => serial);
}

export async function correctOrderIndex(shop: Shop): Promise<void> {
  await indexOf(shop).correct();
  await correctDerived(shop.store, summaryDoc(shop));
}

function indexOf({ store, settings }: Shop): PagedIndex<Order, OrderRow> {
  return pagedIndex(store, {
    sources: documents.order,
    pages: documents.orderIndex,
    rowOf: (order) => rowOf(order, settings.timeZone),
    versionOf: ({ version }) => version,
  });
}

function summaryDoc(shop: Shop): Derived<Record<string, PageSummary>> {
  return {
    ...documents.orderIndexSummary,
    async rebuild() {
      const pages = new Set((await idsIn(shop.store, documents.order)).map(Number).map(pageOf));
      const summaries = await inBatches(
        [...pages],
        async (page) => [page, summaryOf(await indexOf(shop).read(page))] as const,
      );
      return pages.size > 0 ? Object.fromEntries(summaries) : null;
    },
  };
}

/** Newest first. */
async function readSummaries(shop: Shop): Promise<(PageSummary & { page: number })[]> {
  return Object.entries((await shop.store.read(summaryDoc(shop))) ?? {})
    .map(([page, summary]) => ({ ...summary, page: Number(page) }))
    .sort((a, b) => b.page - a.page);
}
