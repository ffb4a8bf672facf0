import type { HeaderTest, Table } from '../../table/table.ts';
import type { DraftProduct } from '../draft.ts';
import type { NoteLog } from '../notes.ts';

/** A format of product file that can be imported, such as Shopify's. */
export interface Format {
  /** Describes the format. It follows "Expected" in the error for a file of no known format. */
  description: string;
  isHeader: HeaderTest;
  read(table: Table, noteLog: NoteLog): DraftProduct[];
}
