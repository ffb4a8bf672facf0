// Plans the import of a products file into a running shop. The plan is the difference between the file and the
// shop's current state. So planning again after an interrupted import gives only the remaining changes, and
// planning again after a finished import gives none.
import { largePriceMoves } from '../../domain/catalogue/editing/price-moves.ts';
import {
  changeTo,
  type ProductChange,
  type SeenProduct,
} from '../../domain/catalogue/editing/product-change.ts';
import { FIRST_STAFF_ID } from '../../domain/catalogue/limits.ts';
import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import { isSame } from '../../domain/same.ts';
import type { Collection } from '../../domain/showcase/collections.ts';
import type { TableFile } from '../table/workbook.ts';
import type { DraftProduct } from './draft.ts';
import { readDrafts } from './formats/read-drafts.ts';
import { commonestFirst, tagsOf, type Tag } from './merge/collections.ts';
import { mergeDrafts } from './merge/merge.ts';
import { createNoteLog, type Note } from './notes.ts';
import { reportOf, type Report } from './report.ts';
import { totalsOfFile } from './totals.ts';

/**
 * The most products, and the most bytes of JSON, in one request. These keep a request within Netlify's limits: a
 * body of 6 MB, and a minute to answer.
 */
const BATCH = { products: 100, bytes: 1_000_000 };

export interface ProductsFile {
  drafts: DraftProduct[];
  /** Notes for the import report, on what was guessed or left out while parsing the file. */
  notes: Note[];
  /** The tags that can become collections, commonest first. */
  tags: Tag[];
}

export interface RunningShop {
  rows: (SeenProduct & { countedSkus: string[] })[];
  nextId: number;
  retiredSkus: string[];
  collections: Collection[];
}

export interface ImportChoices {
  /** Whether to remove the sample products (those from content/products.json), unless the file has them too. */
  replacesSamples: boolean;
  /** The slugs of the tags to make collections of. */
  tags: string[];
}

export interface ImportPlan {
  report: Report;
  /** The products to add or change. */
  changes: ProductChange[];
  /** Describes each price that the import would raise or lower by more than half. */
  largeMoves: string[];
  removals: ProductChange[];
  /** The collections to create or change. `was` is the collection before the import, and is absent for a new one. */
  collections: { value: Collection; was?: Collection }[];
  /** The slugs of the collections that the removals leave empty. */
  emptied: string[];
}

export function readProductsFile(upload: TableFile): ProductsFile {
  const noteLog = createNoteLog();
  const drafts = readDrafts(upload, noteLog);
  return { drafts, notes: noteLog.notes, tags: commonestFirst(tagsOf(drafts)) };
}

/** The sample products (those from content/products.json) that the imported file does not have. */
export function samplesBeside({ drafts }: ProductsFile, { rows }: RunningShop): CatalogueEntry[] {
  const handles = new Set(drafts.map(({ handle }) => handle));
  return rows
    .map(({ entry }) => entry)
    .filter((entry) => isSample(entry) && !handles.has(entry.handle.toLowerCase()));
}

export function planImport(file: ProductsFile, shop: RunningShop, choices: ImportChoices): ImportPlan {
  const { rows, nextId, retiredSkus, collections } = shop;
  const noteLog = createNoteLog();
  const after = mergeDrafts(
    {
      catalogue: { format: 1, retiredId: 0, products: rows.map(({ entry }) => entry), collections },
      retiredSkus,
    },
    file.drafts,
    {
      replace: choices.replacesSamples && isSample,
      tags: choices.tags.length > 0 && choices.tags,
      live: { nextId, countedSkus: new Set(rows.flatMap(({ countedSkus }) => countedSkus)) },
    },
    noteLog,
  );
  const seen = new Map(rows.map((row) => [row.entry.id, row]));
  const kept = new Set(after.catalogue.products.map(({ id }) => id));

  return {
    report: reportOf({
      ...after,
      notes: [...file.notes, ...noteLog.notes],
      fileTotals: totalsOfFile(file.drafts),
    }),
    changes: after.catalogue.products.flatMap((entry) => {
      const row = seen.get(entry.id);
      if (!row) return { id: entry.id, revision: 0, fields: entry };
      return isSame(row.entry, entry) ? [] : changeTo(row, entry);
    }),
    largeMoves: after.catalogue.products.flatMap((entry) =>
      largePriceMoves(seen.get(entry.id)?.entry ?? entry, entry),
    ),
    removals: rows.flatMap(({ entry: { id }, revision }) =>
      kept.has(id) ? [] : { id, revision, fields: {}, removed: true },
    ),
    collections: after.catalogue.collections.flatMap((value) => {
      const was = collections.find(({ slug }) => slug === value.slug);
      return isSame(was, value) ? [] : { value, was };
    }),
    emptied: collections
      .map(({ slug }) => slug)
      .filter((slug) => !after.catalogue.collections.some((each) => each.slug === slug)),
  };
}

/** Splits changes, in order, into batches that each fit in one request. */
export function batchesOf(changes: readonly ProductChange[]): ProductChange[][] {
  const batches: ProductChange[][] = [];
  let bytes = 0;
  for (const change of changes) {
    const size = new TextEncoder().encode(JSON.stringify(change)).length;
    const last = batches.at(-1);
    if (last && last.length < BATCH.products && bytes + size <= BATCH.bytes) {
      last.push(change);
      bytes += size;
    } else {
      batches.push([change]);
      bytes = size;
    }
  }
  return batches;
}

function isSample({ id }: CatalogueEntry): boolean {
  return id < FIRST_STAFF_ID;
}
