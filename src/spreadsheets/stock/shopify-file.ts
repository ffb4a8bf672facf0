import { sum } from '../../domain/money.ts';
import { normalizeText } from '../../domain/words.ts';
import { COLUMNS as PRODUCT_COLUMNS, VARIANT_COLUMNS } from '../shopify/columns.ts';
import {
  hasColumn,
  mapColumns,
  otherColumns,
  refuseCell,
  type ColumnNames,
  type Row,
} from '../table/columns.ts';
import type { Table } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readLiteral } from '../table/words.ts';
import type { CountedProduct, FileCount } from './file-count.ts';
import { optionValuesIn, variantFinder } from './shopify-options.ts';
import { readUnits } from './units.ts';

/** The columns that only an inventory file has. */
const INVENTORY_COLUMNS = {
  hsCode: ['HS Code'],
  origin: ['COO'],
  location: ['Location'],
  bin: ['Bin name'],
  incoming: ['Incoming', 'Incoming (not editable)'],
  unavailable: ['Unavailable', 'Unavailable (not editable)'],
  committed: ['Committed', 'Committed (not editable)'],
  available: ['Available', 'Available (not editable)'],
  onHand: ['On hand', 'On hand (current)'],
  newOnHand: ['On hand (new)'],
} as const satisfies ColumnNames<string>;

const COLUMNS = { ...VARIANT_COLUMNS, ...INVENTORY_COLUMNS };

type InventoryRow = Row<keyof typeof COLUMNS>;

/**
 * A row of the file, with its variant's units. `units` has one count if the file has a row per location, or a
 * count for each location if the file has a column per location.
 */
interface Line {
  row: InventoryRow;
  units: (number | null)[];
}

export function isShopifyInventoryHeader(cells: string[]): boolean {
  const has = (names: readonly string[]): boolean => hasColumn(cells, names);
  return has(COLUMNS.handle) && !has(PRODUCT_COLUMNS.price) && Object.values(INVENTORY_COLUMNS).some(has);
}

/** Reads a Shopify inventory file: the sellable units of each variant, summed over all locations. */
export function readShopifyFile(table: Table, products: readonly CountedProduct[]): FileCount[] {
  const byHandle = new Map(products.map((product) => [normalizeText(product.handle), product]));
  const linesByHandle = Map.groupBy(readLines(table), ({ row }) => normalizeText(row('handle').text));

  return [...linesByHandle].flatMap(([key, lines]) => {
    const variants = byHandle.get(key)?.variants ?? [];
    const findVariant = variantFinder(
      variants,
      lines.map(({ row }) => row),
    );
    const byVariant = Map.groupBy(lines, ({ row }) =>
      normalizeText(JSON.stringify(optionValuesIn(row)) + readLiteral(row('sku'))),
    );
    return [...byVariant.values()].flatMap((ofVariant) =>
      ofVariant.slice(0, 1).map(({ row }) => ({
        row: row('handle').row,
        label: [row('title').text || row('handle').text, ...optionValuesIn(row)].join(' / '),
        sku: findVariant(row)?.sku ?? null,
        count: addLocations(ofVariant),
        atDownload: null,
      })),
    );
  });
}

function readLines(table: Table): Line[] {
  const { rows, has } = mapColumns(table, COLUMNS, ['handle']);
  if (has('available') || has('onHand') || has('newOnHand')) {
    return rows.map((row) => ({ row, units: [readSellable(row)] }));
  }
  // A file with no "Available" or "On hand" column has one column of counts per location, named after the location.
  const locations = otherColumns(table.header, COLUMNS)
    .filter(Boolean)
    .map((name) => mapColumns(table, { units: [name] }, []).rows);
  if (has('location') || locations.length === 0)
    throw new Unreadable('The file has no column named "Available" or "On hand".');
  return rows.map((row, index) => ({
    row,
    units: locations.flatMap((location) => location[index] ?? []).map((at) => readUnits(at('units'))),
  }));
}

/**
 * A row's sellable units. Shopify's "On hand" includes units that are committed to orders or unavailable
 * (such as damaged ones), so those are subtracted.
 */
function readSellable(row: InventoryRow): number | null {
  const unsellable = (readUnits(row('committed')) ?? 0) + (readUnits(row('unavailable')) ?? 0);
  const free = (onHand: number | null): number | null =>
    onHand === null ? null : Math.max(onHand - unsellable, 0);
  return free(readUnits(row('newOnHand'))) ?? readUnits(row('available')) ?? free(readUnits(row('onHand')));
}

function addLocations(lines: readonly Line[]): number | null {
  for (const [first, again] of Map.groupBy(lines, ({ row }) =>
    normalizeText(row('location').text),
  ).values()) {
    if (first && again)
      refuseCell(again.row('handle'), `repeats the variant in row ${first.row('handle').row}. Remove one`);
  }
  const units = lines.flatMap((line) => line.units).filter((count) => count !== null);
  return units.length > 0 ? sum(units) : null;
}
