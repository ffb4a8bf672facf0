import { readTable } from '../../../src/domain/table/table.ts';
import type { DraftProduct } from '../draft.ts';
import type { Notebook } from '../notes.ts';
import { Refusal } from '../refusal.ts';
import type { Format } from './format.ts';
import { shopify } from './shopify.ts';

const FORMATS: readonly Format[] = [shopify];

/** The products in a file of any format that its header gives away. */
export function readDrafts(bytes: Uint8Array, notebook: Notebook): DraftProduct[] {
  const table = readTable(bytes, (cells) => FORMATS.some(({ isHeader }) => isHeader(cells)));
  const format = table && FORMATS.find(({ isHeader }) => isHeader(table.header));
  if (!format) {
    const expected = FORMATS.map(({ description }) => description).join(', or ');
    throw new Refusal(`The file is not a table of products. Expected ${expected}.`);
  }
  if (table.rows.length === 0) throw new Refusal('The file has column names but no products.');
  return format.read(table, notebook);
}
