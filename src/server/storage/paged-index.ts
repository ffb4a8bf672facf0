import { isDeepStrictEqual } from 'node:util';
import { rebuildDerived } from './derived.ts';
import { type Folder, idsIn } from './documents.ts';
import { readAll } from './read-all.ts';
import type { Derived, Store } from './store.ts';

/** Divides 1,000, so that the serials of a page differ only in their last three digits. */
const ROWS_PER_PAGE = 250;

export function pageOf(serial: number): number {
  return Math.floor(serial / ROWS_PER_PAGE);
}

/** A row for each document of a folder whose ids are serials. A page that is missing or damaged is rebuilt. */
export interface PagedIndex<Source, Row> {
  /** Newest first. */
  read(page: number): Promise<Row[]>;
  /** Brings the rows of these documents of a page up to date, and returns it. An older copy never replaces a newer. */
  put(page: number, sources: readonly Source[]): Promise<Row[]>;
  /** Changes each row of a page in place, and returns the page. */
  amend(page: number, change: (row: Row) => Row): Promise<Row[]>;
  /** Checks each stored page against its documents. Not while they are changing. */
  correct(): Promise<void>;
}

interface Listing<Source, Row> {
  sources: Folder<Source>;
  pages: Folder<Row[]>;
  rowOf(source: Source): Row;
  /** Rises with each change to the row's document. */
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
        const news = changed.map(rowOf).filter((row) => {
          const known = rows.get(row.serial);
          return !known || versionOf(known) < versionOf(row);
        });
        for (const row of news) rows.set(row.serial, row);
        return stored && news.length === 0 ? stored : newestFirst([...rows.values()]);
      }),
  };
}
