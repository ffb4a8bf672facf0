import { type Cents, toDecimal } from '../../domain/money.ts';

export type CellValue = string | number;

/** Writes CSV that Excel opens as UTF-8. A cell that would run as a formula gets an apostrophe in front. */
export async function toSpreadsheet(rows: CellValue[][]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(rows, { bom: true, escape_formulas: true, quoted: true, record_delimiter: 'windows' });
}

/** Matches text that a spreadsheet would alter: it saves 00123 as 123, 1E5 as 100000, and MAR-1 as a date. */
const NOT_SAFE_AS_TEXT = /^\d|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d.-]+$/i;

export function skuCell(sku: string): string {
  return NOT_SAFE_AS_TEXT.test(sku) ? `'${sku}` : sku;
}

/**
 * An amount in dollars. A negative one is written as a number, because text that starts with "-" is escaped
 * as a formula, and could not then be added up.
 */
export function moneyCell(amount: Cents): CellValue {
  return amount < 0 ? amount / 100 : toDecimal(amount);
}

/** Maps each column's heading to the function that gives its cell for a row. */
export type Columns<Row> = Record<string, (row: Row) => CellValue | null | undefined>;

export function tabulate<Row>(rows: readonly Row[], columns: Columns<Row>): Promise<string> {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row) ?? ''));
  return toSpreadsheet([Object.keys(columns), ...cells]);
}
