import { isDeepStrictEqual } from 'node:util';
import { rebuildDerived } from './derived.ts';
import { type Folder, idsIn } from './documents.ts';
import { readAll } from './read-all.ts';
import type { Derived, Store } from './store.ts';

/**
 * Must divide 1,000, so that the serials on one index page differ only in their last three digits. A rebuild can then
 * list the page's documents by one key prefix.
 */
const ROWS_PER_PAGE = 250;

export function pageOf(serial: number): number {
  return Math.floor(serial / ROWS_PER_PAGE);
}

/**
 * An index, stored in pages, with a row for each document of a folder whose ids are serial numbers. A page
 * that is missing or damaged is rebuilt.
 */
export interface PagedIndex<Source, Row> {
  /** The rows of a page, newest first. */
  read(page: number): Promise<Row[]>;
  /** Adds or updates these documents' rows, and returns the page. An older row never replaces a newer row. */
  put(page: number, sources: readonly Source[]): Promise<Row[]>;
  /** Changes each row of a page in place, and returns the page. */
  amend(page: number, change: (row: Row) => Row): Promise<Row[]>;
  /** Rebuilds each stored page from its documents. */
  correct(): Promise<void>;
}

interface Listing<Source, Row> {
  sources: Folder<Source>;
  pages: Folder<Row[]>;
  rowOf(source: Source): Row;
  /** A number that rises with each change to the row's document. */
  versionOf(row: Row): number;
}

export function pagedIndex<Source, Row extends { serial: number }>(
  store: Store,
  { sources, pages, rowOf, versionOf }: Listing<Source, Row>,
): PagedIndex<Source, Row> {
  const newestFirst = (rows: Row[]): Row[] => rows.sort((a, b) => b.serial - a.serial);

  const pageDoc = (page: number): Derived<Row[]> => ({
    ...pages(page),
    async rebuild() {
      const keys = await store.list(`${sources.prefix}${Math.floor((page * ROWS_PER_PAGE) / 1000)}`);
      const serials = keys.map((key) => Number(key.slice(sources.prefix.length)));
      const found = await readAll(store, serials.filter((serial) => pageOf(serial) === page).map(sources));
      return found.length > 0 ? newestFirst(found.map(rowOf)) : null;
    },
  });

  return {
    read: async (page) => (await store.read(pageDoc(page))) ?? [],
    async correct() {
      for (const page of await idsIn(store, pages)) await rebuildDerived(store, pageDoc(Number(page)));
    },
    amend: async (page, change) =>
      (await store.update(pageDoc(page), (stored) => {
        const rows = stored?.map(change) ?? null;
        return isDeepStrictEqual(rows, stored) ? stored : rows;
      })) ?? [],

    put: (page, changed) =>
      store.update(pageDoc(page), (stored) => {
        const rows = new Map(stored?.map((row) => [row.serial, row]));
        const newer = changed.map(rowOf).filter((row) => {
          const known = rows.get(row.serial);
          return !known || versionOf(known) < versionOf(row);
        });
        for (const row of newer) rows.set(row.serial, row);
        return stored && newer.length === 0 ? stored : newestFirst([...rows.values()]);
      }),
  };
}
