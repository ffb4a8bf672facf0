// What the readers of Shopify's orders, customers, gift cards and discounts have in common.
import { countryName, HOME_COUNTRY } from '../../domain/customers/address.ts';
import { isEmail } from '../../domain/customers/email.ts';
import type { Day } from '../../domain/dates.ts';
import { IMPORT_LIMITS, MAX_LENGTHS } from '../../domain/imports/limits.ts';
import {
  hasColumn,
  mapColumns,
  refuseCell,
  type Cell,
  type ColumnNames,
  type Row,
} from '../table/columns.ts';
import { findDayOrder, readDay, type DayOrder } from '../table/days.ts';
import { readTable } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readCode, readLiteral } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';

export const EMAIL_COLUMN = ['Email', 'Email Address', 'E-mail', 'Customer Email'] as const;
export const CONSENT_COLUMN = ['Accepts Email Marketing', 'Accepts Marketing'] as const;
export const LAST_CHARACTERS_COLUMN = [
  'Last Characters',
  'Last 4 Characters',
  'Last Four Characters',
  'Last 4',
  'Code Ending',
  'Masked Code',
] as const;

/** A file with two of these columns is a list of customers, even if it does not say who agreed to e-mail. */
const CUSTOMER_COLUMNS = [
  'Customer ID',
  'First Name',
  'Last Name',
  'Default Address Address1',
  'Total Spent',
  'Total Orders',
  'Tax Exempt',
];

type ExportKind = 'orders' | 'gift cards' | 'discounts' | 'products' | 'customers';

/** Which export has this header. Customers are tried last, because orders have e-mail and consent columns too. */
function kindOf(header: readonly string[]): ExportKind | null {
  if (hasColumn(header, ['Lineitem name', 'Lineitem quantity', 'Financial Status'])) return 'orders';
  if (hasColumn(header, [...LAST_CHARACTERS_COLUMN, 'Initial Value', 'Initial Balance'])) return 'gift cards';
  if (hasColumn(header, ['Value Type', 'Times Used In Total'])) return 'discounts';
  if (hasColumn(header, ['Handle', 'URL handle'])) return 'products';
  if (hasColumn(header, CONSENT_COLUMN)) return 'customers';
  return CUSTOMER_COLUMNS.filter((name) => hasColumn(header, [name])).length > 1 ? 'customers' : null;
}

/**
 * Reads the rows of one of Shopify's exports. If the file has several of a field's headings, the earliest in
 * `columns` is used. Throws Unreadable if the file is of another kind, lacks a required column or has no rows.
 */
export function readExport<Field extends string>(
  upload: TableFile,
  kind: ExportKind,
  columns: ColumnNames<Field>,
  required: readonly NoInfer<Field>[],
): Row<Field>[] {
  const table = readTable(upload, (cells) => kindOf(cells) === kind) ?? refuseOtherFile(upload, kind);
  const chosen = { ...columns };
  for (const field in columns) {
    const name = columns[field].find((each) => hasColumn(table.header, [each]));
    if (name) chosen[field] = [name];
  }
  const { rows } = mapColumns(table, chosen, required);
  if (rows.length === 0) throw new Unreadable(`The file has column names but no ${kind}.`);
  return rows;
}

const TELLING_COLUMNS: Record<ExportKind, string> = {
  orders: 'Lineitem name',
  'gift cards': LAST_CHARACTERS_COLUMN[0],
  discounts: 'Value Type',
  products: 'Handle',
  customers: CONSENT_COLUMN[0],
};

function refuseOtherFile(upload: TableFile, wanted: ExportKind): never {
  const other = kindOf(readTable(upload, (cells) => kindOf(cells) !== null)?.header ?? []);
  const cause = other
    ? `This is a file of ${other}, not of ${wanted}.`
    : `This file has no column named "${TELLING_COLUMNS[wanted]}".`;
  throw new Unreadable(`${cause} Upload the ${wanted} that Shopify exports.`);
}

export function checkRecordCount(count: number, kind: ExportKind): void {
  if (count > IMPORT_LIMITS.recordsPerFile)
    throw new Unreadable(
      `The file has ${count} ${kind}, and one upload takes ${IMPORT_LIMITS.recordsPerFile}. Split it.`,
    );
}

/** Throws Unreadable if a currency cell, or the symbol on an amount, shows a currency other than US dollars. */
export function checkCurrency(currencies: readonly Cell[], amounts: readonly Cell[]): void {
  const refuse = ({ row, column }: Cell, currency: string): never => {
    throw new Unreadable(
      `The file's currency is ${currency} (row ${row}, column "${column}"). Only amounts in US dollars (USD) can be imported.`,
    );
  };
  for (const cell of currencies) {
    if (!/^(?:USD|US\$|\$|)$/i.test(cell.text)) refuse(cell, cell.text.slice(0, 20).toUpperCase());
  }
  for (const cell of amounts) {
    const [symbol] = /(?!\$)\p{Sc}/u.exec(cell.text) ?? [];
    if (symbol) refuse(cell, symbol);
  }
}

/** Returns what `read` returns, or the Unreadable that it throws, so that one bad record does not stop a file. */
export function tryReading<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** The days that a cell can mean: none if it is not a date, and two for a date such as 3/4/2026. */
function possibleDays(cell: Cell): Day[] {
  const days = (['month', 'day'] as const).map((order) => tryReading(() => readDay(cell, order)));
  return [...new Set(days.filter((day) => typeof day === 'string'))];
}

/**
 * Finds whether the month or the day comes first in a file, from its `dates` and any `otherDates` whose values
 * are not imported. Throws Unreadable if that leaves one of `dates` with two meanings.
 */
export function settleDayOrder(dates: readonly Cell[], otherDates: readonly Cell[]): DayOrder {
  // A mistyped date, such as 31/31/2026, must not count as evidence.
  const order = findDayOrder(
    withYearLast([...dates, ...otherDates]).filter((cell) => possibleDays(cell).length > 0),
  );
  const ambiguous = order ? undefined : withYearLast(dates).find((cell) => possibleDays(cell).length > 1);
  if (ambiguous)
    refuseCell(
      ambiguous,
      `could be ${possibleDays(ambiguous).join(' or ')}, and the file's other dates do not settle it. ` +
        'Upload the file as Shopify exported it, or write its dates as 2026-03-31',
    );
  return order;
}

/** The first cell for each date that is written in figures with the year last. */
function withYearLast(dates: readonly Cell[]): Cell[] {
  const byDate = Map.groupBy(dates, ({ text }) => /^\d\d?[-/.]\d\d?[-/.]\d+/.exec(text)?.[0]);
  byDate.delete(undefined);
  return [...byDate.values()].flatMap((cells) => cells.slice(0, 1));
}

/** Whether a cell such as "Cancelled at" is filled in. Throws Unreadable if it holds anything but a date. */
export function hasDate(cell: Cell): boolean {
  if (cell.text === '') return false;
  return possibleDays(cell).length > 0 || refuseCell(cell, 'is not a date such as 2026-03-31');
}

export function refuseBlank(cell: Cell): never {
  return refuseCell(cell, 'is blank');
}

/** Cuts text to at most `maxLength`, without leaving half of an emoji at the end. */
export function cutText(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd();
}

/** Puts text on one line, with single spaces, and cuts it to at most `maxLength`. */
export function cutLine(text: string, maxLength: number): string {
  return cutText(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), maxLength);
}

/** A cell's e-mail address in lower case. Empty if the cell does not hold one. */
export function readEmail(cell: Cell): string {
  const email = readLiteral(cell).toLowerCase();
  return isEmail(email) ? email : '';
}

export type AddressPart = 'company' | 'line1' | 'line2' | 'city' | 'state' | 'postcode' | 'country' | 'phone';

/** The countries whose postcodes have five digits and may begin with a zero, which a spreadsheet drops. */
const FIVE_DIGIT_POSTCODES = ['US', 'PR', 'VI', 'DE', 'ES', 'FI', 'FR', 'IT', 'MX'];

/**
 * The lines of a postal address, with the phone number last. `otherPhone` is used if the address has no phone
 * number of its own.
 */
export function readAddress(cell: Row<AddressPart>, otherPhone: Cell): string[] {
  const country = readCountry(cell('country'));
  const place = [cell('city').text, cell('state').text].filter(Boolean).join(', ');
  return [
    cell('company').text,
    cell('line1').text,
    cell('line2').text,
    `${place} ${readPostcode(cell('postcode'), country)}`,
    country === HOME_COUNTRY ? '' : country.replace(/^[A-Z]{2}$/, (code) => countryName(code)),
    readPhone(cell('phone'), country) || readPhone(otherPhone, country),
  ]
    .map((line) => cutLine(line, MAX_LENGTHS.line))
    .filter(Boolean);
}

/** A country's two-letter code, or its name if the file gives that. A blank cell means the shop's own country. */
function readCountry({ text }: Cell): string {
  if (/^(?:USA|United States(?: of America)?|)$/i.test(text)) return HOME_COUNTRY;
  return text.length === 2 ? text.toUpperCase() : text;
}

function readPostcode(cell: Cell, country: string): string {
  if (!FIVE_DIGIT_POSTCODES.includes(country)) return readLiteral(cell);
  const code = readCode(cell);
  if (/^\d{3,4}$/.test(code)) return code.padStart(5, '0');
  const isZipPlusFour = country === HOME_COUNTRY && /^\d{7,9}$/.test(code);
  return isZipPlusFour ? code.padStart(9, '0').replace(/\d{4}$/, '-$&') : code;
}

/**
 * Reads a phone number, which a spreadsheet may have taken for a quantity: +16175550123 becomes 16175550123
 * or 1.62E+10. Empty if digits were lost.
 */
function readPhone(cell: Cell, country: string): string {
  const text = readLiteral(cell);
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (first && rest.length !== Number(exponent)) return '';
  const phone = first
    ? first + rest
    : text.replace(/^\d{1,3}(?:,\d{3})+$|^\d+[.,]00?$/, () => readCode(cell));
  if (phone.replace(/\D/g, '').length < 7) return '';
  const hasLostPlus = ['US', 'CA'].includes(country) && /^1\d{10}$/.test(phone);
  return hasLostPlus ? `+${phone}` : phone;
}
