import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { checkFileSize } from './file-size.ts';
import { Unreadable } from './unreadable.ts';

/** One sheet of a workbook, with each cell as text. */
export interface WorkbookSheet {
  name: string;
  rows: string[][];
}

/** An uploaded file, ready for `readTable`: the bytes of a text file, or the sheets of a workbook. */
export type TableFile = Uint8Array | WorkbookSheet[];

/** The limit on a workbook's unpacked size. A workbook is a ZIP file, and a small one can unpack to gigabytes. */
const MAX_UNPACKED_MEGABYTES = 200;
/** The limit on a sheet's rows times its columns. Empty cells count, because a sheet is read as a full rectangle. */
const MAX_CELLS = 20_000_000;
/** Excel keeps and shows this many digits of a number, though its files have more. */
const EXCEL_DIGITS = 15;
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Reads the sheets of an .xlsx workbook. Any other file is passed on as it is. */
export async function openTableFile(bytes: Uint8Array): Promise<TableFile> {
  checkFileSize(bytes.length);
  if (!ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) return bytes;
  try {
    checkUnpackedSize(bytes);
    const files = unzipSync(bytes);
    for (const [name, content] of Object.entries(files).filter(([path]) => /worksheets\/[^/]+$/.test(path))) {
      const xml = strFromU8(content);
      checkSheetSize(xml);
      files[name] = strToU8(withErrorsAsText(xml));
    }
    const sheets = await readWorkbook(zipSync(files, { level: 0 }).buffer, { parseNumber: numberAsShown });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('The file is not an .xlsx workbook, or is damaged. Save it again as .xlsx or CSV.');
  }
}

function checkUnpackedSize(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  if (size > MAX_UNPACKED_MEGABYTES * 1024 * 1024)
    throw new Unreadable(
      `The workbook unpacks to over ${MAX_UNPACKED_MEGABYTES} MB. Split it into smaller files.`,
    );
}

function checkSheetSize(xml: string): void {
  let [lastColumn, lastRow] = ['A', 0];
  // Each match is the opening tag of a cell that is not empty, such as <c r="B12">.
  for (const [, column = '', row] of xml.matchAll(/\br="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    if (columnNumber(column) > columnNumber(lastColumn)) lastColumn = column;
    lastRow = Math.max(lastRow, Number(row));
  }
  if (columnNumber(lastColumn) * lastRow > MAX_CELLS)
    throw new Unreadable(
      `A sheet reaches to cell ${lastColumn}${lastRow}, which is too large. Delete the rows and columns beyond your table.`,
    );
}

/**
 * Marks a sheet's error cells, such as #N/A, as text. The workbook parser would otherwise read them as empty
 * cells, which an import would take for "no sale price" or "no stock count".
 */
function withErrorsAsText(xml: string): string {
  return xml.replace(/(<(?:\w+:)?c [^<>]*\bt=)"e"/g, '$1"str"');
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

/**
 * Formats a stored number to the 15 digits that Excel shows. A whole number with more digits has lost its last
 * ones, so it is written with an exponent, as it is in a CSV file from Excel.
 */
function numberAsShown(stored: string): string {
  const number = Number(Number(stored).toPrecision(EXCEL_DIGITS));
  return Math.abs(number) < 10 ** EXCEL_DIGITS ? String(number) : number.toExponential().toUpperCase();
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/T00:00:00\.000Z$/, '');
  return String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}
