// The browser build runs in Node too, and keeps this folder usable from a page.
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { checkFileSize } from './file-size.ts';
import { decodeText } from './text.ts';
import { Unreadable } from './unreadable.ts';

export interface TableRow {
  /** As a spreadsheet numbers it, so a cell with line breaks is still one row. */
  number: number;
  cells: string[];
}

/** A row that an upload passes over, and why. */
export interface LeftOutRow {
  row: number;
  label: string;
  reason: string;
}

export interface Table {
  header: string[];
  rows: TableRow[];
}

/** Tells the row of column names from any titles above it. */
export type HeaderTest = (cells: string[]) => boolean;

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LENGTH = 64 * 1024;

/** Reads a CSV file however it was saved. Null when no row near the top passes for the header. */
export function readTable(bytes: Uint8Array, isHeader: HeaderTest): Table | null {
  checkFileSize(bytes.length);
  const text = decodeText(bytes);
  const start = findHeader(text, isHeader);
  if (!start) return null;

  const [header = [], ...records] = parseRecords(text.slice(start.offset), start);
  const rows = records
    .map((cells, index) => ({ number: start.row + 1 + index, cells }))
    .filter(({ cells }) => cells.some(Boolean) && !isSameHeader(cells, header));
  checkNoRowSpills({ header, rows });
  if (!text.endsWith('\n')) checkLastRowIsWhole({ header, rows });
  return { header, rows };
}

/** Two exports that were joined have the header twice. */
function isSameHeader(cells: string[], header: string[]): boolean {
  return header.every((name, index) => name.toLowerCase() === (cells[index] ?? '').toLowerCase());
}

interface TableStart {
  delimiter: string;
  row: number;
  offset: number;
}

/** Goes line by line, since titles above the header need not be well-formed CSV. */
function findHeader(text: string, isHeader: HeaderTest): TableStart | null {
  let offset = 0;
  for (const [index, line] of text.slice(0, HEADER_SEARCH_LENGTH).split('\n').entries()) {
    const delimiter = DELIMITERS.find((candidate) =>
      isHeader(line.split(candidate).map((name) => name.replaceAll('"', ''))),
    );
    if (delimiter) return { delimiter, row: index + 1, offset };
    offset += line.length + 1;
  }
  return null;
}

function parseRecords(text: string, start: TableStart, leniency: Options = {}): string[][] {
  try {
    const options = { delimiter: start.delimiter, relax_column_count: true, trim: true, ...leniency };
    return parse(text, options).map((cells) => cells.map(trimCell));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An inch mark in a bare cell is harmless. Lax quoting from the start would let an open quote swallow rows.
    if (error.code === 'INVALID_OPENING_QUOTE' && !leniency.relax_quotes) {
      return parseRecords(text, start, { relax_quotes: true });
    }
    throw new Unreadable(
      `Row ${start.row + Number(error.records)}, column ${Number(error.index) + 1}: ` +
        'a quotation mark opens the cell but does not close it. Inside quotes, write " as "".',
    );
  }
}

/** Text pasted from the web brings zero-width characters along. */
function trimCell(cell: string): string {
  return cell.replace(/[\u200b\ufeff]/g, '').trim();
}

/** An unquoted 19,99 moves every later cell one column along, even when the cell pushed out is blank. */
function checkNoRowSpills({ header, rows }: Table): void {
  const spilt = rows.find(({ cells }) => cells.length > header.length);
  if (!spilt) return;
  throw new Unreadable(
    `Row ${spilt.number} has ${spilt.cells.length} cells, but the header has ${header.length}. ` +
      'Remove any extra separator, and put quotation marks around a cell that contains one.',
  );
}

/** Some programs leave off blank cells at the end of a row, but never in the last row alone. */
function checkLastRowIsWhole({ header, rows }: Table): void {
  const short = rows.find(({ cells }) => cells.length < header.length);
  if (!short || short !== rows.at(-1)) return;
  throw new Unreadable(
    `Row ${short.number} stops after ${short.cells.length} of ${header.length} cells. ` +
      'The file seems to be cut short: export it again.',
  );
}
