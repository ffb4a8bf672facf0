import type { CountBasis } from '../../domain/stock/shelf-counts.ts';
import { hasColumn, mapColumns } from '../table/columns.ts';
import type { Table } from '../table/table.ts';
import { readLiteral } from '../table/words.ts';
import type { CountedProduct, FileCount } from './file-count.ts';
import { COUNT_COLUMNS, OWN_COLUMNS } from './own-columns.ts';
import { readUnits } from './units.ts';

/**
 * Whether a file with this header counts units for sale or units on hand. Null if it is not the shop's own
 * stock file.
 */
export function basisOfHeader(cells: readonly string[]): CountBasis | null {
  const has = (names: readonly string[]): boolean => hasColumn(cells, names);
  if (!has(OWN_COLUMNS.sku)) return null;
  return (['forSale', 'onHand'] as const).find((basis) => has(COUNT_COLUMNS[basis].count)) ?? null;
}

/**
 * Reads the counts in the shop's own stock file. Rows are matched by SKU alone, because a spreadsheet may
 * have turned a size such as 7-8 into a date.
 */
export function readOwnFile(
  table: Table,
  products: readonly CountedProduct[],
  basis: CountBasis,
): FileCount[] {
  const skus = products.flatMap(({ variants }) => variants.map(({ sku }) => sku));
  // The exact spellings are added last, so that they overwrite the upper-cased keys. Two SKUs that differ only in
  // case then each match their own row.
  const spellings = new Map([
    ...skus.map((sku) => [sku.toUpperCase(), sku] as const),
    ...skus.map((sku) => [sku, sku] as const),
  ]);

  return mapColumns(table, { ...OWN_COLUMNS, ...COUNT_COLUMNS[basis] }, ['sku', 'count']).rows.map((row) => {
    const sku = readLiteral(row('sku'));
    return {
      row: row('sku').row,
      label: [row('name').text, sku].filter(Boolean).join(', ') || 'No SKU',
      sku: spellings.get(sku) ?? spellings.get(sku.toUpperCase()) ?? null,
      count: readUnits(row('count')),
      atDownload: readUnits(row('atDownload')),
      lastCount: row('lastCount').text.toLowerCase() || undefined,
      ambiguity: ambiguityOf(readLiteral(row('count'))),
    };
  });
}

/** The reason to reject a count with a sign, if it has one: "+5" could mean five, or five more. */
function ambiguityOf(count: string): string | undefined {
  return /^[-+−–(]/.test(count)
    ? `"${count}" looks like a change. Write the number that is on the shelf`
    : undefined;
}
