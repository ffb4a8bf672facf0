import { isShopifyInventoryHeader } from '../../stock/shopify-file.ts';
import { hasColumn } from '../../table/columns.ts';
import { readTable } from '../../table/table.ts';
import type { TableFile } from '../../table/workbook.ts';
import { Unreadable } from '../../table/unreadable.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog } from '../notes.ts';
import type { Format } from './format.ts';
import { describeMissingColumns, plainSheet } from './plain-sheet.ts';
import { shopify } from './shopify.ts';
import { woocommerce } from './woocommerce.ts';

/** The formats, in the order in which they are tried. The plain sheet is last, as it matches most loosely. */
const FORMATS: readonly Format[] = [shopify, woocommerce, plainSheet];

/** Columns that identify exports from unsupported platforms, so that the error can name the platform. */
const OTHER_PLATFORMS = {
  Wix: ['handleId', 'fieldType'],
  Squarespace: ['Product ID [Non Editable]', 'Variant ID [Non Editable]'],
  Square: ['Variation Name', 'Reference Handle'],
};

/** Reads the products in a file, detecting its format from the header. */
export function readDrafts(upload: TableFile, noteLog: NoteLog): DraftProduct[] {
  const table = readTable(
    upload,
    (cells) => isShopifyInventoryHeader(cells) || FORMATS.some(({ isHeader }) => isHeader(cells)),
  );
  if (table && isShopifyInventoryHeader(table.header)) {
    throw new Unreadable(
      'This is a Shopify inventory file, with counts but no products. Upload it in /admin, under Inventory.',
    );
  }
  const format = table && FORMATS.find(({ isHeader }) => isHeader(table.header));
  if (!format)
    throw unknownFormatError(
      readTable(upload, (cells) => cells.length > 1 && describeMissingColumns(cells) !== null)?.header ?? [],
    );
  // An unsupported platform's export can look like a plain sheet.
  if (format === plainSheet && platformOf(table.header)) throw unknownFormatError(table.header);
  if (table.rows.length === 0) throw new Unreadable('The file has column names but no products.');
  return format.read(table, noteLog);
}

function platformOf(header: readonly string[]): string | undefined {
  return Object.entries(OTHER_PLATFORMS).find(([, columns]) => hasColumn(header, columns))?.[0];
}

function unknownFormatError(header: readonly string[]): Unreadable {
  const platform = platformOf(header);
  const expected = platform ? [plainSheet] : FORMATS;
  return new Unreadable(
    [
      platform
        ? `This is a ${platform} export, which cannot be imported as it is.`
        : 'The file is not a table of products.',
      describeMissingColumns(header),
      `Expected ${expected.map(({ description }) => description).join('; or ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
}
