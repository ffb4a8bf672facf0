import { toCatalogueFile } from '../../src/domain/catalogue/catalogue-file.ts';
import { type Catalogue, parseCatalogue } from '../../src/domain/catalogue/catalogue.schema.ts';
import type { TableFile } from '../../src/spreadsheets/table/workbook.ts';
import { readDrafts } from '../../src/spreadsheets/products/formats/read-drafts.ts';
import { mergeDrafts, type MergeOptions, type Records } from '../../src/spreadsheets/products/merge/merge.ts';
import { createNoteLog } from '../../src/spreadsheets/products/notes.ts';
import type { Outcome } from '../../src/spreadsheets/products/report.ts';
import { totalsOfFile } from '../../src/spreadsheets/products/totals.ts';
import { CommandError, messageOf } from '../command-error.ts';
import { isDownloadOf } from './download/names.ts';

/** Merges a product file into the catalogue in memory, and returns the result. It saves nothing. */
export function importProducts(upload: TableFile, before: Records, options: MergeOptions): Outcome {
  const noteLog = createNoteLog();
  const drafts = readDrafts(upload, noteLog);
  const after = mergeDrafts(before, drafts, { ...options, isDownloadOf }, noteLog);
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
