import { type Cell, type ColumnNames, mapColumns, type Row } from '../../table/columns.ts';
import type { Table } from '../../table/table.ts';
import { readLabel, readLiteral, readYesNo } from '../../table/words.ts';
import { WEIGHT_COLUMNS } from './weight.ts';

export const COLUMNS = {
  id: ['ID'],
  type: ['Type'],
  sku: ['SKU'],
  name: ['Name'],
  published: ['Published'],
  featured: ['Is featured?'],
  visibility: ['Visibility in catalog', 'Visibility in catalogue'],
  summary: ['Short description'],
  description: ['Description'],
  saleStarts: ['Date sale price starts'],
  saleEnds: ['Date sale price ends'],
  inStock: ['In stock?'],
  stock: ['Stock'],
  salePrice: ['Sale price'],
  price: ['Regular price'],
  categories: ['Categories'],
  pictures: ['Images'],
  parent: ['Parent'],
  ...WEIGHT_COLUMNS,
} as const satisfies ColumnNames<string>;

/** A row of the file: a product, or a variation of one. */
export interface Entry {
  cell: Row<keyof typeof COLUMNS>;
  types: string[];
  attributes: { name: string; values: Cell }[];
}

export function readEntries(table: Table): Entry[] {
  const { rows } = mapColumns(table, COLUMNS, ['type', 'name', 'price']);
  const attributeSheets = table.header
    .flatMap((column) => /^attribute[\s_]*(\d+)[\s_]*name$/i.exec(column)?.[1] ?? [])
    .map((n) =>
      mapColumns(table, { name: [`Attribute ${n} name`], values: [`Attribute ${n} value(s)`] }, ['values']),
    );

  return rows.map((cell, index) => ({
    cell,
    types: readList(cell('type')).map((type) => type.toLowerCase()),
    attributes: attributeSheets
      .flatMap((sheet) => sheet.rows[index] ?? [])
      .map((row) => ({ name: readLabel(row('name')), values: row('values') }))
      .filter(({ name }) => name),
  }));
}

/** A cell's text, without the apostrophe that WooCommerce puts before anything that looks like a formula. */
export function readText({ text }: Cell): string {
  return text.replace(/^'(?=[=+@-])/, '');
}

/** Splits a cell into its comma-separated items. A comma after a backslash is part of an item. */
export function readList(cell: Cell): string[] {
  return readText(cell)
    .split(/(?<!\\),/)
    .map((item) => item.replaceAll('\\,', ',').replaceAll('&amp;', '&').replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** Reads the Published column: 1 is published, 0 is private and -1 is a draft. Null if the cell is blank. */
export function isPublished({ cell }: Entry): boolean | null {
  const published = cell('published');
  const state = readLiteral(published);
  return /^[-−–(]1(?:[.,]0+)?\)?$/.test(state) ? false : readYesNo({ ...published, text: state });
}
