import { refuseCell, type Cell } from './columns.ts';

/** The words for true and false. A spreadsheet saves TRUE and FALSE in its user's language. */
const YES = ['true', 'yes', 'y', '1', 'wahr', 'vrai', 'verdadero', 'verdadeiro', 'vero', 'waar'];
const NO = ['false', 'no', 'n', '0', 'falsch', 'faux', 'falso', 'onwaar'];

/** Reads a cell as true or false. Null for a blank cell. */
export function readYesNo(cell: Cell): boolean | null {
  const word = cell.text.toLowerCase().replace(/(?<=^[01])[.,]0+$/, '');
  if (word === '') return null;
  if (YES.includes(word)) return true;
  if (NO.includes(word)) return false;
  return refuseCell(cell, 'is neither true nor false');
}

/** Reads a cell that must be one of `words`, in any letter case. Null for a blank cell. */
export function readChoice<Word extends string>(cell: Cell, words: readonly Word[]): Word | null {
  if (cell.text === '') return null;
  const word = words.find((candidate) => candidate === cell.text.toLowerCase());
  return word ?? refuseCell(cell, `is not one of ${words.join(', ')}`);
}

/** A cell's text on one line, with single spaces. */
export function readLabel(cell: Cell): string {
  return cell.text.replace(/\s+/g, ' ');
}

/** A cell's text without the wrapping that stops a spreadsheet reading it as a number: '00123 or ="00123". */
export function readLiteral(cell: Cell): string {
  return cell.text.replace(/^'|^="(.*)"$/, '$1');
}

/** A cell's text, without the thousands separators and ".00" that a spreadsheet adds to a code of digits. */
export function readCode(cell: Cell): string {
  const text = readLiteral(cell);
  const [, digits] = /^(\d+|[1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:[.,]00?)?$/.exec(text) ?? [];
  return digits?.replace(/\D/g, '') ?? text;
}
