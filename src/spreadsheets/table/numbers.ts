import { parseDollars, type Cents } from '../../domain/money.ts';
import { refuseCell, type Cell } from './columns.ts';
import { readLiteral } from './words.ts';

/** A file's decimal separator. Null if its prices show none, or show both. */
export type DecimalMark = '.' | ',' | null;

export function findDecimalMark(prices: readonly Cell[]): DecimalMark {
  const marks = new Set(prices.map(({ text }) => /([.,])\d{1,2}\D*$/.exec(text)?.[1]));
  if (marks.has('.') === marks.has(',')) return null;
  return marks.has('.') ? '.' : ',';
}

/** Reads an amount such as 19.99, 19,99, $1,299.00 or 1 299,00 as cents. Null for a blank cell. */
export function readMoney(cell: Cell, mark: DecimalMark): Cents | null {
  if (cell.text === '') return null;
  const amount = readLiteral(cell).replace(/^(?:US\$|USD|\$)\s*|\s*(?:USD|\$)$/gi, '');
  const cents = parseDollars(toPlainNumber(amount, cell, mark) ?? '');
  return cents ?? refuseCell(cell, 'is not an amount in US dollars and cents, such as 19.99');
}

/** Reads a whole number such as 12, 12.0, 1,200, -3 or (3), which is also -3. Null for a blank cell. */
export function readWholeNumber(cell: Cell, mark: DecimalMark): number | null {
  if (cell.text === '') return null;
  const signed = readLiteral(cell).replace(/^\+/, '');
  const unsigned = signed.replace(/^[-−–]|^\((.*)\)$/, '$1');
  const number = Number(toPlainNumber(unsigned, cell, mark) ?? NaN);
  if (!Number.isSafeInteger(number)) return refuseCell(cell, 'is not a whole number');
  return unsigned === signed ? number : -number;
}

/**
 * Reads a measure such as 454, 0.454, 1,5 or 1,200. Unlike money, it may have three decimals, if they follow
 * the file's decimal mark. Null for a blank cell.
 */
export function readMeasure(cell: Cell, mark: DecimalMark): number | null {
  if (cell.text === '') return null;
  const text = readLiteral(cell);
  const plain =
    mark && THOUSANDS_OR_DECIMALS.exec(text)?.[1] === mark
      ? text.replace(',', '.')
      : toPlainNumber(text, cell, mark);
  return plain === null ? refuseCell(cell, 'is not a number') : Number(plain);
}

const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e[+-]\d+$/i;
const NOTATIONS = [
  /^(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.(\d+))?$/,
  /^(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?$/,
];

/** Rewrites a number in JavaScript's notation: "1.299,50" becomes "1299.5". Null if it is not a number. */
function toPlainNumber(text: string, cell: Cell, mark: DecimalMark): string | null {
  if (SCIENTIFIC.test(text)) return String(Number(text.replace(',', '.')));

  const doubtfulMark = THOUSANDS_OR_DECIMALS.exec(text)?.[1];
  if (doubtfulMark) {
    const digits = text.replace(doubtfulMark, '');
    if (mark !== null && mark !== doubtfulMark) return digits;
    refuseCell(cell, `could hold thousands or decimals. Write ${digits}, or use two decimals at most`);
  }

  const match = NOTATIONS.map((notation) => notation.exec(text)).find(Boolean);
  if (!match?.[0]) return null;
  const [, whole = '', fraction = ''] = match;
  // Round to a spreadsheet's 15 significant digits, because it may save 19.99 as 19.989999999999998.
  return String(Number(Number(`${whole.replace(/\D/g, '')}.${fraction}`).toPrecision(15)));
}
