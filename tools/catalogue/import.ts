import { toCatalogueFile } from '../../src/domain/catalogue/catalogue-file.ts';
import { type Catalogue, parseCatalogue } from '../../src/domain/catalogue/catalogue.schema.ts';
import type { TableFile } from '../../src/spreadsheets/table/workbook.ts';
import { CommandError, messageOf } from '../command-error.ts';
import { readDrafts } from './formats/read-drafts.ts';
import { mergeDrafts, type MergeOptions, type Records } from './merge/merge.ts';
import { type Note, createNoteLog } from './notes.ts';
import { type Totals, totalsOfFile } from './totals.ts';

export interface Outcome extends Records {
  notes: Note[];
  fileTotals: Totals;
}

/** Merges a product file into the catalogue in memory, and returns the result. It saves nothing. */
export function importProducts(upload: TableFile, before: Records, options: MergeOptions): Outcome {
  const noteLog = createNoteLog();
  const drafts = readDrafts(upload, noteLog);
  const after = mergeDrafts(before, drafts, options, noteLog);
  checkShopWouldLoad(after.catalogue);
  return { ...after, notes: noteLog.notes, fileTotals: totalsOfFile(drafts) };
}

function checkShopWouldLoad(catalogue: Catalogue): void {
  try {
    parseCatalogue(toCatalogueFile(catalogue));
  } catch (error) {
    throw new CommandError(
      `The file holds something that the shop cannot take. With it, ${messageOf(error)}`,
    );
  }
}
