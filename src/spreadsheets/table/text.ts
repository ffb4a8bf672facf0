import { chardet } from 'jschardet';
import { Unreadable } from './unreadable.ts';

/** The encodings that spreadsheets save in. jschardet may choose only these, or it guesses wrong on short files. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** Decodes a file, detecting its encoding, and converts all line endings to \n. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding)
    throw new Unreadable(
      'The file is neither a table in plain text nor an .xlsx workbook. Save it as .xlsx.',
    );
  try {
    // The detector's "utf-16-le" is "utf-16le" to TextDecoder.
    const text = new TextDecoder(encoding.replace('16-', '16'), { fatal: true }).decode(bytes);
    return text.replace(/\r+\n|\r/g, '\n').normalize();
  } catch {
    throw new Unreadable(
      `Part of the file is not ${encoding.toUpperCase()}, though the rest is. Save it again as CSV UTF-8.`,
    );
  }
}
