// The history of stock counts. A change is recorded in the stock document by the write that makes it, so no
// change is lost or recorded twice. Housekeeping then moves the record to an archive document for its month,
// which keeps the stock document small.
import { isSame } from '../../domain/same.ts';
import type { Stock, StockChange } from '../../domain/stock/stock.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { noSuchSku, readProducts, variantsBySku } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks } from '../platform/tasks.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { changeStock, readStock } from './stock.ts';
import { pick } from '../../domain/pick.ts';

const MONTHS_SHOWN = 12;
const FIELDS = ['serial', 'at', 'by', 'why', 'change', 'left', 'lacking', 'spare'] as const;

export interface StockHistory {
  /** Newest first. */
  changes: Pick<StockChange, (typeof FIELDS)[number]>[];
  /** The `before` argument for reading the next page, or null if there are no older changes. */
  next: number | null;
  /** The count before the variant's first change. Null on every page but the oldest. */
  opening: number | null;
}

/** One page of a variant's changes, from up to twelve months. `before` is a month, such as 202603. */
export async function readStockHistory(shop: Shop, sku: string, before = Infinity): Promise<StockHistory> {
  const variant = variantsBySku(await readProducts(shop)).get(sku) ?? noSuchSku(sku);
  // Read the stock before the archives, so that a change which is being archived is seen in at least one.
  const stock = await readStock(shop);
  const unarchived = stock.changes.filter((change) => change.sku === sku);
  const months = (await listMonths(shop, sku, unarchived)).filter((month) => month < before);

  const page = await readPage(shop, sku, unarchived, months);
  const olderPage = await readPage(shop, sku, unarchived, page.olderMonths);
  const changes = page.changes.toReversed().map((change) => pick(change, FIELDS));

  const newestOlderChange = olderPage.changes.at(-1);
  if (newestOlderChange) return { changes, next: monthOf(newestOlderChange) + 1, opening: null };

  const [firstChange] = page.changes;
  if (firstChange) return { changes, next: null, opening: firstChange.left - firstChange.change };

  const hasNeverChanged = before === Infinity;
  return { changes, next: null, opening: hasNeverChanged ? onShelf(stock, variant) : null };
}

/** The months in which the SKU may have changed, newest first. Each archive is shared by a group of SKUs. */
async function listMonths(shop: Shop, sku: string, unarchived: StockChange[]): Promise<number[]> {
  const prefix = `${documents.stockHistory.prefix}${groupOf(sku)}-`;
  const archived = (await idsIn(shop.store, { prefix })).map(Number);
  return [...new Set([...archived, ...unarchived.map(monthOf)])].sort((a, b) => b - a);
}

/**
 * Reads `months` twelve at a time, until some hold changes to the SKU. Returns those changes, oldest first,
 * and the months that are still unread.
 */
async function readPage(
  shop: Shop,
  sku: string,
  unarchived: StockChange[],
  months: number[],
): Promise<{ changes: StockChange[]; olderMonths: number[] }> {
  if (months.length === 0) return { changes: [], olderMonths: [] };
  const pageMonths = months.slice(0, MONTHS_SHOWN);
  const olderMonths = months.slice(MONTHS_SHOWN);
  const archives = await Promise.all(
    pageMonths.map((month) => shop.store.read(documents.stockHistory(idOf(sku, month)))),
  );
  const changes = merged(
    archives.flatMap((archive) => archive ?? []),
    unarchived.filter((change) => pageMonths.includes(monthOf(change))),
  ).filter((change) => change.sku === sku);
  return changes.length > 0 ? { changes, olderMonths } : readPage(shop, sku, unarchived, olderMonths);
}

/** Every change after the one numbered `serial`, oldest first, from the archives and from `stock`. */
export async function readChangesAfter(shop: Shop, serial: number, stock: Stock): Promise<StockChange[]> {
  const ids = await idsIn(shop.store, documents.stockHistory);
  const archives = await readAll(shop.store, ids.map(documents.stockHistory));
  return merged(...archives, stock.changes).filter((change) => change.serial > serial);
}

/** Those of `skus` that staff have counted since a time. */
export async function countedSince(shop: Shop, skus: readonly string[], since: number): Promise<string[]> {
  return (
    await inBatches(skus, async (sku) => ((await wasCountedSince(shop, sku, since)) ? [sku] : []))
  ).flat();
}

async function wasCountedSince(shop: Shop, sku: string, since: number): Promise<boolean> {
  const unarchived = (await readStock(shop)).changes.filter((change) => change.sku === sku);
  const months = (await listMonths(shop, sku, unarchived)).filter((month) => month >= monthOf({ at: since }));
  const archives = await readAll(
    shop.store,
    months.map((month) => documents.stockHistory(idOf(sku, month))),
  );
  return [...archives.flat(), ...unarchived].some(
    (change) => change.sku === sku && change.at >= since && change.why.startsWith('Count of'),
  );
}

/**
 * Copies the recorded changes from the stock document to the monthly archives, and returns the serials of those that
 * were copied. A lost stock document is rebuilt from the archives and the orders, so a change that is not a sale
 * should be copied at once.
 */
export async function copyStockChanges(
  shop: Shop,
  signal = new AbortController().signal,
): Promise<Set<number>> {
  const byArchive = Map.groupBy((await readStock(shop)).changes, (change) =>
    idOf(change.sku, monthOf(change)),
  );
  const copied = new Set<number>();
  const tasks = [...byArchive].map(([id, changes]) => async () => {
    await shop.store.update(documents.stockHistory(id), (stored) => {
      const all = merged(stored ?? [], changes);
      return isSame(all, stored) ? stored : all;
    });
    for (const { serial } of changes) copied.add(serial);
  });
  await runTasks('stock.history', tasks, signal);
  return copied;
}

/** Moves the recorded changes from the stock document to the monthly archives. Safe to repeat or cut off. */
export async function archiveStockChanges(shop: Shop, signal: AbortSignal): Promise<void> {
  const archived = await copyStockChanges(shop, signal);
  if (archived.size === 0) return;
  await changeStock(shop, (stock) => ({
    ...stock,
    changes: stock.changes.filter(({ serial }) => !archived.has(serial)),
  }));
}

/** Joins lists of changes, oldest first and without duplicates. */
function merged(...lists: StockChange[][]): StockChange[] {
  const bySerial = new Map(lists.flat().map((change) => [change.serial, change]));
  return [...bySerial.values()].sort((a, b) => a.serial - b.serial);
}

/**
 * Which of sixteen archive groups a SKU is in. With sixteen, a whole stocktake is archived in a few writes,
 * and no document holds all of a busy month.
 */
function groupOf(sku: string): string {
  return idFor(sku).slice(0, 1);
}

function monthOf({ at }: Pick<StockChange, 'at'>): number {
  return Number(new Date(at).toISOString().slice(0, 7).replace('-', ''));
}

function idOf(sku: string, month: number): string {
  return `${groupOf(sku)}-${month}`;
}
