// This imports csv-parse's browser build, which also runs in Node, so that tables can be read both in the browser
// and by command-line tools.
import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { checkFileSize } from './file-size.ts';
import { decodeText } from './text.ts';
import { Unreadable } from './unreadable.ts';
import type { TableFile, WorkbookSheet } from './workbook.ts';

export interface TableRow {
  /** The row number that a spreadsheet would show. A row whose cells contain line breaks counts once. */
  number: number;
  cells: string[];
}

/** A row of an uploaded file that is skipped, with the reason. */
export interface LeftOutRow {
  row: number;
  label: string;
  reason: string;
}

export interface Table {
  header: string[];
  rows: TableRow[];
}

/** Says whether a row is the header, as opposed to a title or note above it. */
export type HeaderTest = (cells: string[]) => boolean;

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LENGTH = 64 * 1024;
const HEADER_SEARCH_ROWS = 200;

/** Reads the table in a CSV file or a workbook. Null if no row near the top passes `isHeader`. */
export function readTable(file: TableFile, isHeader: HeaderTest): Table | null {
  return Array.isArray(file) ? readSheets(file, isHeader) : readCsv(file, isHeader);
}

function readSheets(sheets: readonly WorkbookSheet[], isHeader: HeaderTest): Table | null {
  const [found, another] = sheets.flatMap(({ name, rows }) => {
    const at = rows.slice(0, HEADER_SEARCH_ROWS).findIndex((cells) => isHeader(cells.map(trimCell)));
    return at < 0
      ? []
      : {
          name,
          table: tableOf(
            rows.slice(at).map((cells) => cells.map(trimCell)),
            at + 1,
          ),
        };
  });
  if (found && another)
    throw new Unreadable(
      `The sheets "${found.name}" and "${another.name}" both have this table. Upload a workbook with one.`,
    );
  return found?.table ?? null;
}

/** Makes a table of records, of which the first is the header, in the row numbered `headerRow`. */
function tableOf([header = [], ...records]: string[][], headerRow: number): Table {
  const rows = records
    .map((cells, index) => ({ number: headerRow + 1 + index, cells }))
    .filter(({ cells }) => cells.some(Boolean) && !isSameHeader(cells, header));
  return { header, rows };
}

/** Reads a CSV file, detecting its encoding and delimiter. */
function readCsv(bytes: Uint8Array, isHeader: HeaderTest): Table | null {
  checkFileSize(bytes.length);
  const text = decodeText(bytes);
  const start = findHeader(text, isHeader);
  if (!start) return null;

  const table = tableOf(parseRecords(text.slice(start.offset), start), start.row);
  checkNoRowIsTooLong(table);
  if (!text.endsWith('\n')) checkLastRowIsWhole(table);
  return table;
}

/** Whether a row repeats the header, as happens when two exports are joined into one file. */
function isSameHeader(cells: string[], header: string[]): boolean {
  return header.every((name, index) => name.toLowerCase() === (cells[index] ?? '').toLowerCase());
}

interface TableStart {
  delimiter: string;
  row: number;
  offset: number;
}

/**
 * Finds the header row and the delimiter. It splits lines without the CSV parser, because any titles above the
 * header might not be valid CSV.
 */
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
    // A quotation mark inside an unquoted cell, as in 15", is harmless, so retry with relaxed quoting. Relaxed
    // quoting is not tried first, because it would let an unclosed quote swallow the following rows.
    if (error.code === 'INVALID_OPENING_QUOTE' && !leniency.relax_quotes) {
      return parseRecords(text, start, { relax_quotes: true });
    }
    throw new Unreadable(
      `Row ${start.row + Number(error.records)}, column ${Number(error.index) + 1}: ` +
        'a quotation mark opens the cell but does not close it. Inside quotes, write " as "".',
    );
  }
}

/** Trims a cell, and removes the zero-width characters that come with text pasted from the web. */
function trimCell(cell: string): string {
  return cell.replace(/[\u200b\ufeff]/g, '').trim();
}

/**
 * Throws if a row has more cells than the header, even blank ones. An unquoted comma, as in 19,99, shifts
 * every later cell into the wrong column.
 */
function checkNoRowIsTooLong({ header, rows }: Table): void {
  const tooLong = rows.find(({ cells }) => cells.length > header.length);
  if (!tooLong) return;
  throw new Unreadable(
    `Row ${tooLong.number} has ${tooLong.cells.length} cells, but the header has ${header.length}. ` +
      'Remove any extra separator, and put quotation marks around a cell that contains one.',
  );
}

/**
 * Throws if only the last row is short, which suggests a truncated file. Some programs omit blank cells at
 * the end of a row, but they would do so in other rows too.
 */
function checkLastRowIsWhole({ header, rows }: Table): void {
  const short = rows.find(({ cells }) => cells.length < header.length);
  if (!short || short !== rows.at(-1)) return;
  throw new Unreadable(
    `Row ${short.number} stops after ${short.cells.length} of ${header.length} cells. ` +
      'The file seems to be cut short: export it again.',
  );
}
