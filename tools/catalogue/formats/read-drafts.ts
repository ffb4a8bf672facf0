import { isShopifyInventoryHeader } from '../../../src/spreadsheets/stock/shopify-file.ts';
import { readTable } from '../../../src/spreadsheets/table/table.ts';
import { CommandError } from '../../command-error.ts';
import type { DraftProduct } from '../draft.ts';
import type { Notebook } from '../notes.ts';
import type { Format } from './format.ts';
import { plainSheet } from './plain-sheet.ts';
import { shopify } from './shopify.ts';
import { woocommerce } from './woocommerce.ts';

/** The plain sheet comes last, as it asks the least of a header. */
const FORMATS: readonly Format[] = [shopify, woocommerce, plainSheet];

/** The products in a file of any format that its header gives away. */
export function readDrafts(bytes: Uint8Array, notebook: Notebook): DraftProduct[] {
  const table = readTable(
    bytes,
    (cells) => isShopifyInventoryHeader(cells) || FORMATS.some(({ isHeader }) => isHeader(cells)),
  );
  if (table && isShopifyInventoryHeader(table.header)) {
    throw new CommandError(
      'This is a Shopify inventory file, with counts but no products. Upload it in /admin, under Inventory.',
    );
  }
  const format = table && FORMATS.find(({ isHeader }) => isHeader(table.header));
  if (!format) {
    const expected = FORMATS.map(({ description }) => description).join('; or ');
    throw new CommandError(`The file is not a table of products. Expected ${expected}.`);
  }
  if (table.rows.length === 0) throw new CommandError('The file has column names but no products.');
  return format.read(table, notebook);
}
