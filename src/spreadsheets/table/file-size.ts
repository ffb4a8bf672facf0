import { Unreadable } from './unreadable.ts';

const MAX_MEGABYTES = 50;

/** Call it before loading a file, so that a huge one is refused unread. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) {
    throw new Unreadable(`The file is over ${MAX_MEGABYTES} MB. Split it into smaller files.`);
  }
}

/** A file's text, in whichever encoding a spreadsheet saved it, with every line ending in \n. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0')) {
    throw new Unreadable('The file is not a table in plain text. If it is a workbook, save it as CSV UTF-8.');
  }
  return text.replace(/\r+\n|\r/g, '\n').normalize();
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Without a byte-order mark, the zero half of the first letter gives the order away. */
function utf16Encoding([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return null;
}

/** How UTF-8's byte-order mark, accented letters and punctuation look when read as Windows-1252. */
const MISREAD_UTF8 = /^ï»¿|Ã[\u00a0-\u00bf]|â€/;

function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  if (text.includes('\0') || !MISREAD_UTF8.test(text)) return text;

  const lines = new TextDecoder('utf-8').decode(bytes).split('\n');
  const line = lines.findIndex((content) => content.includes('\ufffd')) + 1;
  throw new Unreadable(
    `Line ${line} is not UTF-8, though the rest is. Retype its accents and save the file as CSV UTF-8.`,
  );
}
