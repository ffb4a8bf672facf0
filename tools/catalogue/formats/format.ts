import type { HeaderTest, Table } from '../../../src/spreadsheets/table/table.ts';
import type { DraftProduct } from '../draft.ts';
import type { Notebook } from '../notes.ts';

/** One kind of product file. */
export interface Format {
  /** Completes "Expected …", for an owner whose file is of no known kind. */
  description: string;
  isHeader: HeaderTest;
  read(table: Table, notebook: Notebook): DraftProduct[];
}
