// The index of orders: rows in pages by serial, and one summary of those pages.
import { orderFiguresOf } from '../../domain/orders/list/order-figures.ts';
import type { OrderRow, PageSummary } from '../../domain/orders/list/order-index.stored.ts';
import { rowOf, countOrdersIn, summaryOf } from '../../domain/orders/list/order-index.ts';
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

/** Safe to repeat, and an older copy of an order never replaces a newer. */
export async function indexOrders(shop: Shop, orders: readonly Order[]): Promise<void> {
  for (const [page, ofPage] of Map.groupBy(orders, ({ serial }) => pageOf(serial)))
    await summarise(shop, page, await indexOf(shop).put(page, ofPage));
}

/** Newest first. */
export function readOrderPage(shop: Shop, page: number): Promise<OrderRow[]> {
  return indexOf(shop).read(page);
}

/** Newest first. The pages that `needsFigures` picks have them, at the cost of reading an older page's orders once. */
export async function readSummaries(
  shop: Shop,
  needsFigures: (summary: PageSummary) => boolean = () => false,
): Promise<NumberedSummary[]> {
  const stored = Object.entries((await shop.store.read(summaryDoc(shop))) ?? {});
  const summaries: NumberedSummary[] = [];
  for (const [page, summary] of stored.sort(([a], [b]) => Number(b) - Number(a))) {
    const isLacking = !summary.books && needsFigures(summary);
    summaries.push({
      ...(isLacking ? await addMissingFigures(shop, Number(page)) : summary),
      page: Number(page),
    });
  }
  return summaries;
}

/** So that staff seldom have to wait for it. */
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
  const lacking = (await readOrderPage(shop, page)).filter(({ books }) => !books);
  const orders = await readAll(
    shop.store,
    lacking.map(({ serial }) => documents.order(serial)),
  );
  const books = new Map(orders.map((order) => [order.serial, orderFiguresOf(order, shop.settings.timeZone)]));
  const rows = await indexOf(shop).amend(page, (row) => ({
    ...row,
    books: row.books ?? books.get(row.serial) ?? null,
  }));
  return summarise(shop, page, rows);
}

async function summarise(shop: Shop, page: number, rows: readonly OrderRow[]): Promise<PageSummary> {
  const summary = summaryOf(rows);
  await shop.store.update(summaryDoc(shop), (stored) => {
    const known = stored?.[page];
    const isNews =
      !known ||
      known.version < summary.version ||
      (known.version === summary.version && !known.books && summary.books);
    return isNews ? { ...stored, [page]: summary } : stored;
  });
  return summary;
}

/** Newest first. `period` is how the day starts: "2026", "2026-03", or "" for all. */
export async function serialsIn(shop: Shop, period: string): Promise<number[]> {
  const summaries = (await readSummaries(shop)).filter((summary) => countOrdersIn([summary], period) > 0);
  const rows = await Promise.all(summaries.map(({ page }) => indexOf(shop).read(page)));
  return rows
    .flat()
    .filter(({ day }) => day.startsWith(period))
    .map(({ serial }) => serial);
}

export async function rebuildOrderIndex(shop: Shop): Promise<void> {
  await indexOf(shop).correct();
  await rebuildDerived(shop.store, summaryDoc(shop));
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
