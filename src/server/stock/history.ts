// The history of stock counts. A change is recorded in the stock document by the write that makes it, so no
// change is lost or recorded twice. Housekeeping then moves the record to an archive document for its month,
// which keeps the stock document small.
import type { StockChange } from '../../domain/stock/stock.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { noSuchSku, readProducts, variantsBySku } from '../catalogue/products.ts';
import { runTasks } from '../platform/tasks.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { changeStock, readStock } from './stock.ts';
import { pick } from '../../domain/pick.ts';

const MONTHS_SHOWN = 12;
const FIELDS = ['serial', 'at', 'by', 'why', 'change', 'left'] as const;

export interface StockHistory {
  /** Newest first. */
  changes: Pick<StockChange, (typeof FIELDS)[number]>[];
  /** The `before` to ask with for the next page, or null if there are no older changes. */
  next: number | null;
  /** The count before the variant's first change. Null on every page but the oldest. */
  opening: number | null;
}

/** A year of one variant's changes. `before` is a month, such as 202603. */
export async function readStockHistory(shop: Shop, sku: string, before = Infinity): Promise<StockHistory> {
  const variant = variantsBySku(await readProducts(shop)).get(sku) ?? noSuchSku(sku);
  // First, since a change leaves the stock only after it has been filed.
  const stock = await readStock(shop);
  const prefix = `${documents.stockHistory.prefix}${groupOf(sku)}-`;
  const unfiled = stock.changes.filter((change) => change.sku === sku);
  const known = [...(await idsIn(shop.store, { prefix })).map(Number), ...unfiled.map(monthOf)];
  const months = [...new Set(known)].filter((month) => month < before).sort((a, b) => b - a);

  /** The months are those of its whole group, so it may have nothing in a year of them. */
  async function takeYear(): Promise<StockChange[]> {
    const year = months.splice(0, MONTHS_SHOWN);
    if (year.length === 0) return [];
    const filed = await Promise.all(
      year.map((month) => shop.store.read(documents.stockHistory(idOf(sku, month)))),
    );
    const inYear = unfiled.filter((change) => year.includes(monthOf(change)));
    const own = merged(
      filed.flatMap((each) => each ?? []),
      inYear,
    ).filter((change) => change.sku === sku);
    return own.length > 0 ? own : takeYear();
  }
  const changes = await takeYear();
  const older = (await takeYear()).at(-1);

  const next = older ? monthOf(older) + 1 : null;
  const [first] = changes;
  const unchanged = before === Infinity ? onShelf(stock, variant) : null;
  const opening = first ? first.left - first.change : unchanged;
  return {
    changes: changes.reverse().map((change) => pick(change, FIELDS)),
    next,
    opening: next ? null : opening,
  };
}

/**
 * Moves the recorded changes from the stock document to the monthly archives. Safe to repeat, and to cut off.
 */
export async function archiveStockChanges(shop: Shop, signal: AbortSignal): Promise<void> {
  const byFile = Map.groupBy((await readStock(shop)).changes, (change) => idOf(change.sku, monthOf(change)));
  const filed = new Set<number>();
  const tasks = [...byFile].map(([id, changes]) => async () => {
    await shop.store.update(documents.stockHistory(id), (stored) => merged(stored ?? [], changes));
    for (const { serial } of changes) filed.add(serial);
  });
  await runTasks('housekeeping.stock-history', tasks, signal);
  if (filed.size === 0) return;
  await changeStock(shop, (stock) => ({
    ...stock,
    changes: stock.changes.filter(({ serial }) => !filed.has(serial)),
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

function monthOf({ at }: StockChange): number {
  return Number(new Date(at).toISOString().slice(0, 7).replace('-', ''));
}

function idOf(sku: string, month: number): string {
  return `${groupOf(sku)}-${month}`;
}
