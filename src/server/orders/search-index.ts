// Stores a Bloom filter for each page of the order index, so that a search can skip pages that have no match.
// Scheduled housekeeping builds the filters, so that no sale waits for one.
import { summaryOf } from '../../domain/orders/list/order-index.ts';
import { mayMatch, searchFilterOf } from '../../domain/orders/list/order-search.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { markSearchable, readOrderPage, readSummaries, type NumberedSummary } from './order-index.ts';

const PAGES_PER_DOCUMENT = 100;

/**
 * Those of `pages` that might have an order that matches `search`. A page with no up-to-date filter is always
 * included.
 */
export async function pagesToSearch(
  shop: Shop,
  pages: readonly NumberedSummary[],
  search: string,
): Promise<NumberedSummary[]> {
  const ids = new Set(pages.filter(({ isSearchable }) => isSearchable).map(documentIdOf));
  const stored = await readAll(shop.store, [...ids].map(documents.orderSearch));
  const filters = new Map(stored.flatMap((each) => Object.entries(each)));
  return pages.filter(({ page, version }) => {
    const known = filters.get(String(page));
    return known?.version !== version || mayMatch(Buffer.from(known.filter, 'base64'), search);
  });
}

/** Makes the filters of the pages that have changed. The newest page changes with each sale, and gets none. */
export async function updateSearchIndex(shop: Shop, signal: AbortSignal): Promise<void> {
  const stale = (await readSummaries(shop))
    .slice(1)
    .filter(({ isSearchable, books }) => books && !isSearchable);
  for (const [id, pages] of Map.groupBy(stale, documentIdOf)) {
    const made: Record<string, { version: number; filter: string }> = {};
    const tasks = pages.map(({ page }) => async () => {
      const rows = await readOrderPage(shop, page);
      made[page] = {
        version: summaryOf(rows).version,
        filter: Buffer.from(searchFilterOf(rows)).toString('base64'),
      };
    });
    await runTasks('order.search', tasks, signal);
    if (Object.keys(made).length === 0) return;
    await shop.store.update(resetIfDamaged(documents.orderSearch(id)), (stored) => ({ ...stored, ...made }));
    await markSearchable(shop, made);
  }
}

function documentIdOf({ page }: NumberedSummary): number {
  return Math.floor(page / PAGES_PER_DOCUMENT);
}
