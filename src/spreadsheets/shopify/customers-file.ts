import { normalizeEmail } from '../../domain/customers/normalize.ts';
import { isEmail } from '../../domain/customers/email.ts';
import { hasColumn, mapColumns, type ColumnNames } from '../table/columns.ts';
import { readTable, type LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readLiteral, readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';

const COLUMNS = {
  email: ['Email', 'Email Address', 'E-mail'],
  agreed: ['Accepts Email Marketing', 'Accepts Marketing'],
} as const satisfies ColumnNames<string>;

const MAX_ROWS = 100_000;

export interface CustomersFile {
  /** The addresses of the customers who agreed to marketing e-mail. */
  emails: string[];
  /** How many customers did not agree. */
  declined: number;
  leftOut: LeftOutRow[];
}

/** Reads Shopify's customer export. Throws Unreadable if it does not say who agreed to marketing e-mail. */
export function readCustomersFile(upload: TableFile): CustomersFile {
  const table = readTable(upload, (cells) => hasColumn(cells, COLUMNS.email));
  if (!table)
    throw new Unreadable('This file has no column named "Email". Upload the customers that Shopify exports.');
  const { rows } = mapColumns(table, COLUMNS, ['email', 'agreed']);
  if (rows.length === 0) throw new Unreadable('The file has column names but no customers.');
  if (rows.length > MAX_ROWS)
    throw new Unreadable(
      `The file has ${rows.length} customers, and one upload takes ${MAX_ROWS}. Split it.`,
    );

  const agreed = rows.filter((cell) => readYesNo(cell('agreed'))).map((cell) => cell('email'));
  const { valid = [], invalid = [] } = Object.groupBy(agreed, (cell) =>
    isEmail(readLiteral(cell)) ? 'valid' : 'invalid',
  );
  const emails = new Map(
    valid.map((cell) => readLiteral(cell).toLowerCase()).map((email) => [normalizeEmail(email), email]),
  );
  return {
    emails: [...emails.values()],
    declined: rows.length - agreed.length,
    leftOut: invalid.map(({ row, text }) => ({
      row,
      label: text.slice(0, 60) || 'No address',
      reason: 'It is not an e-mail address.',
    })),
  };
}
