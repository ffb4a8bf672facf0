import { findColumns, nameColumns } from '../table/columns.ts';
import type { Table } from '../table/table.ts';
import { readLiteral } from '../table/words.ts';
import type { CountedProduct, FileCount } from './file-count.ts';
import { OWN_COLUMNS } from './own-columns.ts';
import { readUnits } from './units.ts';

export function isOwnHeader(cells: string[]): boolean {
  return [OWN_COLUMNS.sku, OWN_COLUMNS.stock].every((names) => findColumns(cells, names).length > 0);
}

/** Matches by SKU alone: a spreadsheet may have made a date of a size such as 7-8. */
export function readOwnFile(table: Table, products: readonly CountedProduct[]): FileCount[] {
  const skus = products.flatMap(({ variants }) => variants.map(({ sku }) => sku));
  // The exact spelling comes last, so that it wins where two SKUs differ only in case.
  const spellings = new Map([
    ...skus.map((sku) => [sku.toUpperCase(), sku] as const),
    ...skus.map((sku) => [sku, sku] as const),
  ]);

  return nameColumns(table, OWN_COLUMNS, ['sku', 'stock']).rows.map((row) => {
    const sku = readLiteral(row('sku'));
    return {
      row: row('sku').row,
      label: [row('name').text, sku].filter(Boolean).join(', ') || 'No SKU',
      sku: spellings.get(sku) ?? spellings.get(sku.toUpperCase()) ?? null,
      count: readUnits(row('stock')),
      atDownload: readUnits(row('atDownload')),
      lastCount: row('lastCount').text.toLowerCase() || undefined,
      doubt: doubtAbout(readLiteral(row('stock'))),
    };
  });
}

/** "+5" may mean five, or five more. */
function doubtAbout(count: string): string | undefined {
  return /^[-+−–(]/.test(count)
    ? `"${count}" looks like a change. Write the number that is on the shelf`
    : undefined;
}
