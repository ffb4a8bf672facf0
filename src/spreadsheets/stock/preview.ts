import { MAX_UNITS } from '../../domain/catalogue/limits.ts';
import { describeItem } from '../../domain/catalogue/product.ts';
import { sum } from '../../domain/money.ts';
import { type CountChange, NOT_IN_SHOP, whyNotSave, shortfallOf } from '../../domain/stock/count-change.ts';
import { type CountBasis, countOn, type ShelfCount } from '../../domain/stock/shelf-counts.ts';
import { readTable } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import type { TableFile } from '../table/workbook.ts';
import type { CountedProduct, FileCount } from './file-count.ts';
import { basisOfHeader, readOwnFile } from './own-file.ts';
import { isShopifyInventoryHeader, readShopifyFile } from './shopify-file.ts';

interface Place {
  row: number;
  label: string;
}

/** A count that saving would change. `note` is anything that staff should know before they save. */
export type Change = Place & CountChange & { note: string | null };
export type LeftOut = Place & { reason: string };

export interface Preview {
  basis: CountBasis;
  changes: Change[];
  leftOut: LeftOut[];
  unchanged: number;
  /**
   * Changes to variants that have sold since their last count, from rows that do not show whether they were
   * counted before or after those sales. Saving one could put sold or shipped units back in stock, so it is saved
   * only if staff tick it, which moves it to `changes`.
   */
  doubtful: Change[];
  /** The file's own totals, for staff to compare with the system that it came from. */
  file: { variants: number; units: number };
}

/** Works out what saving a stock file would change. Throws Unreadable if the file is invalid or ambiguous. */
export function previewStockFile(upload: TableFile, products: readonly CountedProduct[]): Preview {
  const { basis, counts } = readCounts(upload, products);
  counts.sort((a, b) => a.row - b.row);
  checkEachVariantOnce(counts);
  const variants = new Map(
    products.flatMap(({ name, variants }) =>
      variants.map((variant) => [variant.sku, { ...variant, name }] as const),
    ),
  );

  const changes: Change[] = [];
  const doubtful: Change[] = [];
  const leftOut: LeftOut[] = [];
  for (const { row, sku, count, atDownload, lastCount, ambiguity, label: inFile } of counts) {
    const current = variants.get(sku ?? '');
    const label = current ? describeItem(current) : inFile;
    if (!current || count === null) {
      leftOut.push({ row, label, reason: current ? 'No count in the file' : NOT_IN_SHOP });
      continue;
    }
    if (ambiguity) {
      leftOut.push({ row, label, reason: ambiguity });
      continue;
    }
    // Skip a row that nobody has edited since the download, even if units have sold since.
    if (count === (atDownload ?? countOn(basis, current))) continue;
    if (basis === 'forSale' && current.spare !== null && atDownload === null) {
      leftOut.push({ row, label, reason: 'It is a pre-order, whose cap no count changes' });
      continue;
    }

    const change = { sku: current.sku, expected: atDownload ?? countOn(basis, current), count, lastCount };
    const reason = count > MAX_UNITS ? `${count} is too many` : whyNotSave(basis, change, current);
    if (reason) leftOut.push({ row, label, reason });
    else
      (current.soldSinceCount && (atDownload === null || !lastCount) ? doubtful : changes).push({
        row,
        label,
        ...change,
        note: noteOn(basis, count, current),
      });
  }

  return {
    basis,
    changes,
    leftOut,
    doubtful,
    unchanged: counts.length - changes.length - doubtful.length - leftOut.length,
    file: { variants: counts.length, units: sum(counts.map(({ count }) => count ?? 0)) },
  };
}

function noteOn(basis: CountBasis, count: number, current: ShelfCount): string | null {
  if (basis === 'onHand') return shortfallOf(count, current);
  return current.toShip > 0 ? `For sale, over and above the ${current.toShip} to ship` : null;
}

function readCounts(
  upload: TableFile,
  products: readonly CountedProduct[],
): { basis: CountBasis; counts: FileCount[] } {
  const table = readTable(
    upload,
    (cells) => isShopifyInventoryHeader(cells) || basisOfHeader(cells) !== null,
  );
  if (!table) {
    throw new Unreadable(
      'This is not a stock file. Upload one downloaded here, with its SKU and On hand columns, or a Shopify inventory CSV.',
    );
  }
  if (table.rows.length === 0) throw new Unreadable('The file has column names but no counts.');
  const basis = isShopifyInventoryHeader(table.header) ? null : basisOfHeader(table.header);
  return basis
    ? { basis, counts: readOwnFile(table, products, basis) }
    : { basis: 'forSale', counts: readShopifyFile(table, products) };
}

function checkEachVariantOnce(counts: readonly FileCount[]): void {
  for (const [sku, [first, again]] of Map.groupBy(counts, (count) => count.sku)) {
    if (sku && first && again)
      throw new Unreadable(`Rows ${first.row} and ${again.row} both count ${sku}. Remove one.`);
  }
}
