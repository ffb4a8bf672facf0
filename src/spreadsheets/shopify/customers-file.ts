import type { CustomerToImport } from '../../domain/imports/import.schema.ts';
import { IMPORT_LIMITS, MAX_LENGTHS } from '../../domain/imports/limits.ts';
import type { ColumnNames, Row } from '../table/columns.ts';
import type { LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';
import {
  checkRecordCount,
  CONSENT_COLUMN,
  cutLine,
  cutText,
  EMAIL_COLUMN,
  readAddress,
  readEmail,
  readExport,
  tryReading,
} from './export-file.ts';

/** The headings that each column may have. Older exports omit "Default Address" from the address headings. */
const COLUMNS = {
  email: EMAIL_COLUMN,
  acceptsMail: CONSENT_COLUMN,
  firstName: ['First Name'],
  lastName: ['Last Name'],
  company: ['Default Address Company', 'Company'],
  line1: ['Default Address Address1', 'Address1'],
  line2: ['Default Address Address2', 'Address2'],
  city: ['Default Address City', 'City'],
  state: ['Default Address Province Code', 'Province Code', 'Default Address Province', 'Province'],
  postcode: ['Default Address Zip', 'Zip'],
  country: ['Default Address Country Code', 'Country Code', 'Default Address Country', 'Country'],
  phone: ['Default Address Phone'],
  ownPhone: ['Phone'],
  tags: ['Tags'],
  note: ['Note', 'Notes'],
} as const satisfies ColumnNames<string>;

type Cells = Row<keyof typeof COLUMNS>;
type CustomerRow = CustomerToImport & { row: number };

export interface CustomersFile {
  /** One customer for each e-mail address. Its `row` is the first that has the address. */
  customers: CustomerRow[];
  leftOut: LeftOutRow[];
}

/**
 * Reads Shopify's customers export. A row with no valid e-mail address is left out. If the file does not say who
 * agreed to marketing e-mail, everyone is treated as not having agreed. Throws Unreadable if it is not a file of
 * customers.
 */
export function readCustomersFile(upload: TableFile): CustomersFile {
  const rows = readExport(upload, 'customers', COLUMNS, ['email']);
  checkRecordCount(rows.length, 'customers');

  const customers = new Map<string, CustomerRow>();
  const leftOut: LeftOutRow[] = [];
  for (const cell of rows) {
    const customer = tryReading(() => readCustomer(cell));
    if (customer instanceof Unreadable) {
      const { row, text } = cell('email');
      leftOut.push({
        row,
        label: cutLine(text || nameIn(cell), 60) || 'No address',
        reason: customer.message,
      });
    } else {
      const earlier = customers.get(customer.email);
      customers.set(customer.email, earlier ? mergeCustomers(earlier, customer) : customer);
    }
  }
  return { customers: [...customers.values()], leftOut };
}

function readCustomer(cell: Cells): CustomerRow {
  const email = readEmail(cell('email'));
  if (!email)
    throw new Unreadable(cell('email').text ? 'It is not an e-mail address.' : 'It has no e-mail address.');
  return {
    row: cell('email').row,
    email,
    name: nameIn(cell),
    address: readAddress(cell, cell('ownPhone')),
    tags: keptTags(cell('tags').text.split(',')),
    note: cutText(cell('note').text, MAX_LENGTHS.note),
    acceptsMail: readYesNo(cell('acceptsMail')) ?? false,
  };
}

function nameIn(cell: Cells): string {
  return cutLine(`${cell('firstName').text} ${cell('lastName').text}`, MAX_LENGTHS.name);
}

/** The distinct tags, cut to the length and number that a customer may have. */
function keptTags(tags: readonly string[]): string[] {
  const distinct = new Set(tags.map((tag) => cutLine(tag, MAX_LENGTHS.tag)).filter(Boolean));
  return [...distinct].slice(0, IMPORT_LIMITS.tags);
}

/**
 * Makes one customer of two rows with the same e-mail address. The later row fills in what the first lacks. Either
 * row could be the newer, so the customer gets marketing e-mail only if both agree to it.
 */
function mergeCustomers(first: CustomerRow, later: CustomerRow): CustomerRow {
  return {
    ...first,
    name: first.name || later.name,
    address: first.address.length > 0 ? first.address : later.address,
    tags: keptTags([...first.tags, ...later.tags]),
    note: first.note || later.note,
    acceptsMail: first.acceptsMail && later.acceptsMail,
  };
}
