import { refuseCell, type Cell } from './columns.ts';

/** A spreadsheet saves TRUE and FALSE in its own language. */
const YES = ['true', 'yes', 'y', '1', 'wahr', 'vrai', 'verdadero', 'verdadeiro', 'vero', 'waar'];
const NO = ['false', 'no', 'n', '0', 'falsch', 'faux', 'falso', 'onwaar'];

/** Null for a blank cell. */
export function readYesNo(cell: Cell): boolean | null {
  const word = cell.text.toLowerCase().replace(/(?<=^[01])[.,]0+$/, '');
  if (word === '') return null;
  if (YES.includes(word)) return true;
  if (NO.includes(word)) return false;
  return refuseCell(cell, 'is neither true nor false');
}

/** Null for a blank cell. */
export function readChoice<Word extends string>(cell: Cell, words: readonly Word[]): Word | null {
  if (cell.text === '') return null;
  const word = words.find((candidate) => candidate === cell.text.toLowerCase());
  return word ?? refuseCell(cell, `is not one of ${words.join(', ')}`);
}

/** One line of text, with single spaces. */
export function readLabel(cell: Cell): string {
  return cell.text.replace(/\s+/g, ' ');
}

/** Without the wrapping that stops a spreadsheet from treating it as a number: '00123 or ="00123". */
export function readLiteral(cell: Cell): string {
  return cell.text.replace(/^'|^="(.*)"$/, '$1');
}
