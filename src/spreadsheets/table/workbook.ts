import { unzipSync } from 'fflate';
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

/** A workbook is a ZIP file, and a small one can unpack to gigabytes. */
const MAX_UNPACKED_MEGABYTES = 200;
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Reads the sheets of an .xlsx workbook. Any other file is passed on as it is. */
export async function openTableFile(bytes: Uint8Array): Promise<TableFile> {
  checkFileSize(bytes.length);
  if (!ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) return bytes;
  try {
    checkUnpackedSize(bytes);
    // Numbers stay as the text that the file has, so that none loses digits.
    const sheets = await readWorkbook(bytes.slice().buffer, { parseNumber: (text) => text });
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

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/T00:00:00\.000Z$/, '');
  return String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}
