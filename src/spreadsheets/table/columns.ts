import type { Table } from './table.ts';
import { Unreadable } from './unreadable.ts';

/** For each field, the names that its column goes by. */
export type ColumnNames<Field extends string> = Record<Field, readonly [string, ...string[]]>;

/** A cell knows where it stands, so that whoever cannot read it can say where. */
export interface Cell {
  text: string;
  row: number;
  column: string;
}

/** A row's cells by field. A column that the table lacks reads as blank. */
export type Row<Field extends string> = (field: Field) => Cell;

export interface Sheet<Field extends string> {
  rows: Row<Field>[];
  has(field: Field): boolean;
}

export function nameColumns<Field extends string>(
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

/** Whole names only, so that "Price / France" is not "Price"; case, spacing and punctuation may differ. */
function findColumns(header: readonly string[], names: readonly string[]): number[] {
  const wanted = names.map(bareName);
  return header.flatMap((name, position) => (wanted.includes(bareName(name)) ? [position] : []));
}

export function hasColumn(header: readonly string[], names: readonly string[]): boolean {
  return findColumns(header, names).length > 0;
}

/** The names in a header that belong to no field. */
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
