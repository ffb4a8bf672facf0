import { normalizePath } from '../../domain/publishing/redirects.ts';
import { hasColumn, mapColumns, refuseCell, type Cell, type ColumnNames } from '../table/columns.ts';
import { readTable, type Table } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readLiteral } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';

const COLUMNS = {
  from: ['Redirect from', 'From', 'Path', 'Old URL', 'Source'],
  to: ['Redirect to', 'To', 'Target', 'New URL', 'Destination'],
} as const satisfies ColumnNames<string>;

export interface RedirectRow {
  from: string;
  to: string;
  /** The rule's "Redirect from" cell, so that an error about the rule can name its row. */
  cell: Cell;
}

/** Reads Shopify's redirects export as a table. Null if the file is of some other kind. */
export function readRedirectsTable(upload: TableFile): Table | null {
  return readTable(
    upload,
    (cells) =>
      hasColumn(cells, [COLUMNS.from[0], COLUMNS.to[0]]) ||
      Object.values(COLUMNS).every((names) => hasColumn(cells, names)),
  );
}

/** Reads the table's redirect rules. A target on the shop's own site, `shopUrl`, becomes a path. */
export function readRedirects(table: Table, shopUrl: string): RedirectRow[] {
  if (table.rows.length === 0) throw new Unreadable('The file has column names but no redirects.');

  const rules = new Map<string, RedirectRow>();
  for (const row of mapColumns(table, COLUMNS, ['from', 'to']).rows) {
    const cell = row('from');
    const old = readAddress(cell, shopUrl);
    const target = readAddress(row('to'), shopUrl);
    const from = normalizePath(old.href);
    const to =
      hostOf(target) === hostOf(new URL(shopUrl)) ? normalizePath(target.href) + target.hash : target.href;
    if (/[?&][^=&]*(&|$)/.test(from))
      refuseCell(cell, 'has a query without a value, which Netlify cannot match');
    const earlier = rules.get(from);
    if (earlier && earlier.to !== to) refuseCell(cell, `leads elsewhere in row ${earlier.cell.row}`);
    rules.set(from, earlier ?? { from, to, cell });
  }
  return [...rules.values()];
}

function readAddress(cell: Cell, shopUrl: string): URL {
  const text = readLiteral(cell);
  // Reject text such as "example.com/sale": it looks like another site, but would be parsed as a path.
  const isClear = /^(https?:\/\/|\/(?![/\\])|[\w-]+(\/|$))/i.test(text);
  return (
    (isClear && URL.parse(text, new URL('/', shopUrl))) ||
    refuseCell(cell, 'is neither a path, such as /pages/sale, nor an address that begins with https://')
  );
}

function hostOf({ host }: URL): string {
  return host.replace(/^www\./, '');
}
