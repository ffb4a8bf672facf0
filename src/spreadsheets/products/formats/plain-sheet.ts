import { slugOf } from '../../../domain/slug.ts';
import { normalizeText } from '../../../domain/words.ts';
import { withDecimalPoint } from '../../shopify/option-names.ts';
import {
  hasColumn,
  listColumns,
  mapColumns,
  otherColumns,
  refuseCell,
  type ColumnNames,
  type Row,
} from '../../table/columns.ts';
import { findDecimalMark, readMoney, readWholeNumber, type DecimalMark } from '../../table/numbers.ts';
import type { Table } from '../../table/table.ts';
import { readLabel, readLiteral } from '../../table/words.ts';
import type { DraftProduct, DraftVariant } from '../draft.ts';
import type { NoteLog, AddNote } from '../notes.ts';
import { readAudience } from './audience.ts';
import { toParagraphs } from './description.ts';
import type { Format } from './format.ts';
import { checkOptionsDiffer, toSizeAndColor } from './options.ts';
import { withSale } from './sale.ts';
import { readWeight, WEIGHT_COLUMNS } from './weight.ts';

export const plainSheet: Format = {
  description: 'a sheet with the columns Name, Price, Category, Size, Color and Stock',
  isHeader,
  read,
};

const COLUMNS = {
  name: ['Name', 'Product', 'Product name', 'Item', 'Title'],
  price: ['Price', 'Price (USD)', 'Price ($)'],
  salePrice: ['Sale price'],
  category: ['Category'],
  size: ['Size', 'Sizes'],
  color: ['Color', 'Colour', 'Colors', 'Colours'],
  stock: ['Stock', 'Quantity', 'Qty'],
  sku: ['SKU'],
  ...WEIGHT_COLUMNS,
  description: ['Description'],
  gender: ['Gender'],
  ageGroup: ['Age group'],
} as const satisfies ColumnNames<string>;

const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;

type SheetRow = Row<keyof typeof COLUMNS>;

/**
 * Accepts a header with a name column and any other known column, so that a sheet without prices gets an
 * error about that column rather than about its format.
 */
function isHeader(cells: string[]): boolean {
  const known = cells.length - otherColumns(cells, COLUMNS).length;
  return known >= 2 && hasColumn(cells, COLUMNS.name);
}

/**
 * Sentences for an error message, listing a header's columns and the plain-sheet columns that it lacks. Null
 * if it has no plain-sheet column at all.
 */
export function describeMissingColumns(header: readonly string[]): string | null {
  const wanted = [COLUMNS.name, COLUMNS.price, COLUMNS.category, COLUMNS.size, COLUMNS.color, COLUMNS.stock];
  if (otherColumns(header, COLUMNS).length === header.length) return null;
  const lacking = wanted.filter((names) => !hasColumn(header, names)).map(([name]) => name);
  return `${listColumns(header)} Missing: ${lacking.join(', ') || 'none'}.`;
}

/** Reads the sheet's products. Each row is one variant, and rows with the same name are one product. */
function read(table: Table, noteLog: NoteLog): DraftProduct[] {
  const { rows, has } = mapColumns(table, COLUMNS, ['name', 'price']);
  const mark = findDecimalMark(rows.flatMap((row) => [row('price'), row('salePrice')]));
  const unread = otherColumns(table.header, COLUMNS).filter(Boolean);

  return [...Map.groupBy(rows, readHandle)].map(([handle, productRows]) => {
    const note = noteLog.about(handle);
    for (const column of unread) note('option', `column "${column}" left out`);
    return {
      handle,
      name: readShared(productRows, 'name') ?? handle,
      description:
        toParagraphs(productRows.map((row) => row('description').text).find(Boolean) ?? '') || null,
      category: readShared(productRows, 'category'),
      ...readAudience(readShared(productRows, 'gender') ?? '', readShared(productRows, 'ageGroup') ?? ''),
      published: null,
      shippable: true,
      pictures: [],
      hasOptionColumns: has('size') || has('color'),
      variants: readVariants(handle, productRows, mark, note),
    };
  });
}

function readHandle(row: SheetRow): string {
  if (TOTAL.test(row('name').text)) refuseCell(row('name'), 'is a sum, not a product. Remove the row');
  return (
    slugOf(row('name').text) || refuseCell(row('name'), "is blank, but every row needs its product's name")
  );
}

/** Reads a field that belongs to the whole product. Throws if the rows that fill it in disagree. */
function readShared(rows: SheetRow[], field: 'name' | 'category' | 'gender' | 'ageGroup'): string | null {
  const [first, ...rest] = rows.map((row) => row(field)).filter(({ text }) => text);
  if (!first) return null;
  const conflicting = rest.find(({ text }) => normalizeText(text) !== normalizeText(first.text));
  if (conflicting)
    refuseCell(
      conflicting,
      `differs from "${first.text}" in row ${first.row}, which seems to be the same product`,
    );
  return readLabel(first);
}

function readVariants(handle: string, rows: SheetRow[], mark: DecimalMark, note: AddNote): DraftVariant[] {
  const options = (['size', 'color'] as const).map((name) => ({ name, cell: (row: SheetRow) => row(name) }));
  const list = rows
    .flatMap((row) => [row('size'), row('color')])
    .find(({ text }) => /[,;]/.test(withDecimalPoint(text)));
  if (list) refuseCell(list, 'is a list. Give each size and color a row of its own');

  const optionsIn = toSizeAndColor(options, rows, note);
  const variants = rows.map((row) => {
    const regular =
      readMoney(row('price'), mark) ?? refuseCell(row('price'), 'is blank, but every row needs a price');
    const stock = readWholeNumber(row('stock'), mark);
    return {
      ...optionsIn(row),
      row: row('name').row,
      sku: readLiteral(row('sku')) || null,
      price: withSale(regular, readMoney(row('salePrice'), mark), note),
      stock,
      grams: readWeight(row, mark, note),
      counted: stock !== null,
      picture: null,
    };
  });
  checkOptionsDiffer(handle, variants);
  return variants;
}
