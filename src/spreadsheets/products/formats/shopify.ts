import { COLUMNS, type ShopifyField, type ShopifyRow } from '../../shopify/columns.ts';
import { hasColumn, mapColumns, refuseCell, type Cell } from '../../table/columns.ts';
import { findDecimalMark, readWholeNumber } from '../../table/numbers.ts';
import type { Table } from '../../table/table.ts';
import { readChoice, readLabel, readYesNo } from '../../table/words.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog, AddNote } from '../notes.ts';
import { readAudience } from './audience.ts';
import { toParagraphs } from './description.ts';
import type { Format } from './format.ts';
import { isVariantRow, readVariants, type FileTraits } from './shopify-variants.ts';

export const shopify: Format = {
  description: 'a Shopify product CSV, with a row of column names such as Handle, Title and Variant Price',
  isHeader,
  read,
};

/** The required columns. Any two identify a Shopify file, so that the error can name a missing third. */
const REQUIRED = ['handle', 'title', 'price'] as const;

function isHeader(cells: string[]): boolean {
  // A plain sheet may have Title and Price too, but has no handle and none of Shopify's numbered or variant columns.
  const hasOwnColumn =
    hasColumn(cells, COLUMNS.handle) || cells.some((name) => /^(variant|option\d)\b/i.test(name.trim()));
  return hasOwnColumn && REQUIRED.filter((field) => hasColumn(cells, COLUMNS[field])).length >= 2;
}

function read(table: Table, noteLog: NoteLog): DraftProduct[] {
  const { rows, has } = mapColumns(table, COLUMNS, REQUIRED);
  const file = {
    decimalMark: findDecimalMark(rows.flatMap((row) => [row('price'), row('compareAt')])),
    hasOptionColumns: has('option1Value'),
    hasTrackerColumn: has('tracker'),
  };
  return [...Map.groupBy(rows, readHandle)].map(([handle, productRows]) => ({
    ...readProduct(handle, productRows, file, noteLog.about(handle)),
    ...readAudience(productCell(productRows, 'gender').text, productCell(productRows, 'ageGroup').text),
    tags: has('tags')
      ? readLabel(productCell(productRows, 'tags')).split(/ ?, ?/).filter(Boolean)
      : undefined,
  }));
}

function readHandle(row: ShopifyRow): string {
  const cell = row('handle');
  return (
    readLabel(cell).toLowerCase() || refuseCell(cell, "is blank, but every row needs its product's handle")
  );
}

function readProduct(handle: string, rows: ShopifyRow[], file: FileTraits, note: AddNote): DraftProduct {
  const name = readName(handle, rows);
  const variantRows = rows.filter(isVariantRow);
  if (variantRows.length === 0)
    refuseCell(productCell(rows, 'price'), `is blank, so "${handle}" has no price`);

  return {
    handle,
    name,
    description: toParagraphs(productCell(rows, 'description').text) || null,
    category: readCategory(rows, note),
    published: readPublished(rows),
    shippable:
      !readYesNo(productCell(rows, 'giftCard')) &&
      variantRows.some((row) => readYesNo(row('requiresShipping')) !== false),
    pictures: readPictures(rows),
    hasOptionColumns: file.hasOptionColumns,
    variants: readVariants(handle, variantRows, file, note),
  };
}

/**
 * The first non-blank cell of a product-level field. Shopify fills it in on the product's first row only, but
 * someone may have sorted the sheet.
 */
function productCell(rows: ShopifyRow[], field: ShopifyField): Cell {
  return rows.map((row) => row(field)).reduce((found, cell) => (found.text || !cell.text ? found : cell));
}

function readName(handle: string, rows: ShopifyRow[]): string {
  const title = productCell(rows, 'title');
  const name = readLabel(title) || refuseCell(title, `is blank, so "${handle}" has no name`);
  const conflicting = rows
    .map((row) => row('title'))
    .find((cell) => cell.text && readLabel(cell).toLowerCase() !== name.toLowerCase());
  if (conflicting)
    refuseCell(conflicting, `has the same handle as "${name}" in row ${title.row}. Give each its own`);
  return name;
}

function readCategory(rows: ShopifyRow[], note: AddNote): string | null {
  const type = readLabel(productCell(rows, 'type')) || readLabel(productCell(rows, 'customType'));
  if (type) return type;
  const narrowest = (readLabel(productCell(rows, 'taxonomy')) || readLabel(productCell(rows, 'standardType')))
    .split('>')
    .at(-1)
    ?.trim();
  if (!narrowest || /^uncategorized$/i.test(narrowest)) return null;
  note('category', `no type, so "${narrowest}" from Shopify's product category`);
  return narrowest;
}

function readPublished(rows: ShopifyRow[]): boolean | null {
  const published = readYesNo(productCell(rows, 'published'));
  const status = readChoice(productCell(rows, 'status'), ['active', 'draft', 'archived', 'unlisted']);
  return status === null ? published : status === 'active' && published !== false;
}

function readPictures(rows: ShopifyRow[]): string[] {
  const position = (row: ShopifyRow): number =>
    readWholeNumber(row('picturePosition'), null) ?? Number.MAX_SAFE_INTEGER;
  return rows
    .filter((row) => row('picture').text)
    .sort((a, b) => position(a) - position(b))
    .map((row) => row('picture').text);
}
