// The order index: one row per order, stored in pages by serial number, plus one document that summarises
// each page. The `books` field of a row or summary holds its order figures (sales and units to ship). Rows
// that were stored in an older format have none until they are filled in here.
import { orderFiguresOf } from '../../domain/orders/list/order-figures.ts';
import type { OrderRow, PageSummary } from '../../domain/orders/list/order-index.stored.ts';
import {
  countOrdersIn,
  hasOpenOrders,
  isOpen,
  rowOf,
  summaryOf,
} from '../../domain/orders/list/order-index.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { inBatches } from '../platform/batches.ts';
import type { Task } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { rebuildDerived } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { pagedIndex, pageOf, type PagedIndex } from '../storage/paged-index.ts';
import { readAll } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';

export type NumberedSummary = PageSummary & { page: number };

/**
 * Adds or updates the orders' rows. Safe to repeat: an older version of an order never replaces a newer one.
 */
export async function indexOrders(shop: Shop, orders: readonly Order[]): Promise<void> {
  for (const [page, ofPage] of Map.groupBy(orders, ({ serial }) => pageOf(serial)))
    await saveSummary(shop, page, await orderIndex(shop).put(page, ofPage));
}

/** The rows of one index page, newest order first. */
export function readOrderPage(shop: Shop, page: number): Promise<OrderRow[]> {
  return orderIndex(shop).read(page);
}

/** The rows of the orders that have units to ship, oldest first. */
export async function readOpenRows(shop: Shop): Promise<OrderRow[]> {
  const pages = (await readSummaries(shop, hasOpenOrders)).filter(hasOpenOrders);
  return (await inBatches(pages, ({ page }) => readOrderPage(shop, page))).flat().filter(isOpen).reverse();
}

/**
 * Marks these pages as covered by the search index (search-index.ts). A page that has changed since the given
 * version is not marked.
 */
export async function markSearchable(shop: Shop, pages: Record<string, { version: number }>): Promise<void> {
  await shop.store.update(summaryDoc(shop), (stored) => {
    const marked = Object.entries(stored ?? {}).map(([page, summary]) => [
      page,
      pages[page]?.version === summary.version ? { ...summary, isSearchable: true } : summary,
    ]);
    return Object.fromEntries(marked);
  });
}

/** The version of an order that the index lists, or 0 if it lists none. */
export async function listedVersionOf(shop: Shop, serial: number): Promise<number> {
  return (await readOrderPage(shop, pageOf(serial))).find((row) => row.serial === serial)?.version ?? 0;
}

/**
 * The summary of every index page, newest first. If a page that `needsFigures` selects has no order figures
 * yet, they are computed and stored, which means reading that page's orders once.
 */
export async function readSummaries(
  shop: Shop,
  needsFigures: (summary: PageSummary) => boolean = () => false,
): Promise<NumberedSummary[]> {
  const stored = Object.entries((await shop.store.read(summaryDoc(shop))) ?? {});
  const summaries: NumberedSummary[] = [];
  for (const [page, summary] of stored.sort(([a], [b]) => Number(b) - Number(a))) {
    const shouldAddFigures = !summary.books && needsFigures(summary);
    summaries.push({
      ...(shouldAddFigures ? await addMissingFigures(shop, Number(page)) : summary),
      page: Number(page),
    });
  }
  return summaries;
}

/** One background task for each index page that has no order figures yet, so that staff seldom wait for the figures. */
export async function missingFiguresTasks(shop: Shop): Promise<Task[]> {
  return (await readSummaries(shop))
    .filter(({ books }) => !books)
    .map(
      ({ page }) =>
        () =>
          addMissingFigures(shop, page),
    );
}

async function addMissingFigures(shop: Shop, page: number): Promise<PageSummary> {
  const rowsWithoutFigures = (await readOrderPage(shop, page)).filter(({ books }) => !books);
  const orders = await readAll(
    shop.store,
    rowsWithoutFigures.map(({ serial }) => documents.order(serial)),
  );
  const figures = new Map(
    orders.map((order) => [order.serial, orderFiguresOf(order, shop.settings.timeZone)]),
  );
  const rows = await orderIndex(shop).amend(page, (row) => ({
    ...row,
    books: row.books ?? figures.get(row.serial) ?? null,
  }));
  return saveSummary(shop, page, rows);
}

async function saveSummary(shop: Shop, page: number, rows: readonly OrderRow[]): Promise<PageSummary> {
  const summary = summaryOf(rows);
  await shop.store.update(summaryDoc(shop), (stored) => {
    const known = stored?.[page];
    const isNewer =
      !known ||
      known.version < summary.version ||
      (known.version === summary.version && !known.books && summary.books);
    return isNewer ? { ...stored, [page]: summary } : stored;
  });
  return summary;
}

/**
 * The serials of the orders placed in `period`, newest first. `period` is a date prefix such as "2026" or
 * "2026-03", or "" for all orders.
 */
export async function serialsIn(shop: Shop, period: string): Promise<number[]> {
  const summaries = (await readSummaries(shop)).filter((summary) => countOrdersIn([summary], period) > 0);
  const rows = await Promise.all(summaries.map(({ page }) => orderIndex(shop).read(page)));
  return rows
    .flat()
    .filter(({ day }) => day.startsWith(period))
    .map(({ serial }) => serial);
}

export async function rebuildOrderIndex(shop: Shop): Promise<void> {
  await orderIndex(shop).correct();
  await rebuildDerived(shop.store, summaryDoc(shop));
}

function orderIndex({ store, settings }: Shop): PagedIndex<Order, OrderRow> {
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
        async (page) => [page, summaryOf(await orderIndex(shop).read(page))] as const,
      );
      return pages.size > 0 ? Object.fromEntries(summaries) : null;
    },
  };
}
