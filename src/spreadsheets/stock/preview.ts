import { MOST_UNITS } from '../../domain/catalogue/limits.ts';
import { describeItem } from '../../domain/catalogue/product.ts';
import { sum } from '../../domain/money.ts';
import { type CountChange, NOT_IN_SHOP, objectionTo } from '../../domain/stock/count-change.ts';
import { readTable } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import type { CountedProduct, FileCount } from './file-count.ts';
import { isOwnHeader, readOwnFile } from './own-file.ts';
import { isShopifyInventoryHeader, readShopifyFile } from './shopify-file.ts';

interface Place {
  row: number;
  label: string;
}

export type Change = Place & CountChange;
export type LeftOut = Place & { reason: string };

export interface Preview {
  changes: Change[];
  leftOut: LeftOut[];
  unchanged: number;
  /** What saving might undo, which the file gives no way to check. */
  warning: string | null;
  /** For checking against wherever the file came from. */
  file: { variants: number; units: number };
}

/** What saving a stock file would do. It throws Unreadable for a file that could be misread. */
export function previewStockFile(bytes: Uint8Array, products: readonly CountedProduct[]): Preview {
  const counts = readCounts(bytes, products).sort((a, b) => a.row - b.row);
  checkEachVariantOnce(counts);
  const variants = new Map(
    products.flatMap(({ name, variants }) =>
      variants.map((variant) => [variant.sku, { ...variant, name }] as const),
    ),
  );

  const changes: Change[] = [];
  const leftOut: LeftOut[] = [];
  for (const { row, sku, count, atDownload, lastCount, doubt, label: inFile } of counts) {
    const today = variants.get(sku ?? '');
    const label = today ? describeItem(today) : inFile;
    if (!today || count === null) {
      leftOut.push({ row, label, reason: today ? 'No count in the file' : NOT_IN_SHOP });
      continue;
    }
    if (doubt) {
      leftOut.push({ row, label, reason: doubt });
      continue;
    }
    // A row that nobody edited asks for nothing, whatever has sold since.
    if (count === atDownload || count === today.shelf) continue;

    const change = { sku: today.sku, expected: atDownload ?? today.shelf, count, lastCount };
    const reason = count > MOST_UNITS ? `${count} is too many` : objectionTo(change, today);
    if (reason) leftOut.push({ row, label, reason });
    else changes.push({ row, label, ...change });
  }
  const changedRows = new Set(changes.map(({ row }) => row));
  return {
    changes,
    leftOut,
    warning: warningAbout(counts.filter(({ row }) => changedRows.has(row))),
    unchanged: counts.length - changes.length - leftOut.length,
    file: { variants: counts.length, units: sum(counts.map(({ count }) => count ?? 0)) },
  };
}

function warningAbout(changed: readonly FileCount[]): string | null {
  if (changed.some(({ atDownload }) => atDownload === null)) {
    return 'This file has no "Stock at download" for some of these, so saving will undo any sales since they were counted. If you are not sure, download a fresh file.';
  }
  return changed.some(({ lastCount }) => !lastCount)
    ? 'This file has no "Last count" for some of these. If it has been saved before, saving it again may undo sales.'
    : null;
}

function readCounts(bytes: Uint8Array, products: readonly CountedProduct[]): FileCount[] {
  const table = readTable(bytes, (cells) => isShopifyInventoryHeader(cells) || isOwnHeader(cells));
  if (!table) {
    throw new Unreadable(
      'This is not a stock file. Upload one downloaded here, with its SKU and Stock columns, or a Shopify inventory CSV.',
    );
  }
  if (table.rows.length === 0) throw new Unreadable('The file has column names but no counts.');
  return (isShopifyInventoryHeader(table.header) ? readShopifyFile : readOwnFile)(table, products);
}

function checkEachVariantOnce(counts: readonly FileCount[]): void {
  for (const [sku, [first, again]] of Map.groupBy(counts, (count) => count.sku)) {
    if (sku && first && again)
      throw new Unreadable(`Rows ${first.row} and ${again.row} both count ${sku}. Remove one.`);
  }
}
