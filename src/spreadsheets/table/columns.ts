import type { Table } from './table.ts';
import { Unreadable } from './unreadable.ts';

/** For each field, the headings that its column may have. */
export type ColumnNames<Field extends string> = Record<Field, readonly [string, ...string[]]>;

/** A cell's text with its row number and column heading, so that an error can say where it is. */
export interface Cell {
  text: string;
  row: number;
  column: string;
}

/** Returns a row's cell for a field. If the table has no such column, the cell is blank. */
export type Row<Field extends string> = (field: Field) => Cell;

export interface Sheet<Field extends string> {
  rows: Row<Field>[];
  has(field: Field): boolean;
}

/** Finds each field's column by its heading. Throws if a column is repeated or a required one is missing. */
export function mapColumns<Field extends string>(
  table: Table,
  names: ColumnNames<Field>,
  required: readonly NoInfer<Field>[],
): Sheet<Field> {
  const positions = new Map<string, number | undefined>();
  for (const field in names) {
    const [position, another] = findColumns(table.header, names[field]);
    if (position !== undefined && another !== undefined) {
      throw new Unreadable(
        `Columns ${position + 1} and ${another + 1} are both "${names[field][0]}". Remove one.`,
      );
    }
    positions.set(field, position);
  }

  const has = (field: Field): boolean => positions.get(field) !== undefined;
  const missing = required.find((field) => !has(field));
  if (missing) {
    throw new Unreadable(
      `The file has no column named "${names[missing].join('" or "')}". ${listColumns(table.header)}`,
    );
  }

  const rows = table.rows.map(({ number, cells }) => (field: Field): Cell => {
    const position = positions.get(field) ?? -1;
    return { text: cells[position] ?? '', row: number, column: table.header[position] ?? names[field][0] };
  });
  return { rows, has };
}

/**
 * The positions of the columns with any of these names, ignoring case, spacing and punctuation. The whole
 * name must match, so "Price / France" is not "Price".
 */
function findColumns(header: readonly string[], names: readonly string[]): number[] {
  const wanted = names.map(bareName);
  return header.flatMap((name, position) => (wanted.includes(bareName(name)) ? [position] : []));
}

export function hasColumn(header: readonly string[], names: readonly string[]): boolean {
  return findColumns(header, names).length > 0;
}

/** The headings that match none of the fields in `names`. */
export function otherColumns(header: readonly string[], names: ColumnNames<string>): string[] {
  const known = findColumns(header, Object.values(names).flat());
  return header.filter((_, position) => !known.includes(position));
}

export function listColumns(header: readonly string[]): string {
  const names = header.filter(Boolean).map((name) => name.slice(0, 40));
  const more = names.length > 12 ? ` and ${names.length - 12} more` : '';
  return `Its columns are ${names.slice(0, 12).join(', ')}${more}.`;
}

function bareName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_()*:-]/g, '');
}

export function refuseCell({ text, row, column }: Cell, cause: string): never {
  const value = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  throw new Unreadable(`Row ${row}, column "${column}": ${value ? `"${value}"` : 'the cell'} ${cause}.`);
}
