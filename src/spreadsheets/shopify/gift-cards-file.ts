import type { GiftCardToImport } from '../../domain/imports/import.schema.ts';
import { IMPORT_LIMITS } from '../../domain/imports/limits.ts';
import { formatMoney, formatRoundMoney, toDecimal } from '../../domain/money.ts';
import { refuseCell, type Cell, type ColumnNames, type Row } from '../table/columns.ts';
import { readDay, type DayOrder } from '../table/days.ts';
import { findDecimalMark, readMoney, type DecimalMark } from '../table/numbers.ts';
import type { LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readCode, readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';
import {
  checkCurrency,
  checkRecordCount,
  cutLine,
  EMAIL_COLUMN,
  hasDate,
  LAST_CHARACTERS_COLUMN,
  readEmail,
  readExport,
  refuseBlank,
  settleDayOrder,
  tryReading,
} from './export-file.ts';

const COLUMNS = {
  lastCharacters: LAST_CHARACTERS_COLUMN,
  email: EMAIL_COLUMN,
  recipientEmail: ['Recipient Email'],
  issuedAt: ['Date Issued', 'Issued At', 'Issued On', 'Issue Date', 'Created At', 'Date Created'],
  initialValue: ['Initial Value', 'Initial Balance', 'Initial Amount', 'Original Value', 'Original Balance'],
  balance: ['Current Balance', 'Remaining Balance', 'Balance', 'Current Value'],
  currency: ['Currency', 'Currency Code'],
  expiresOn: ['Expires On', 'Expiration Date', 'Expiry Date'],
  disabledAt: ['Disabled At', 'Deactivated At', 'Disabled On'],
  isEnabled: ['Enabled?', 'Enabled'],
  isDisabled: ['Disabled?', 'Disabled', 'Deactivated?', 'Deactivated'],
  isExpired: ['Expired?', 'Expired'],
  status: ['Status'],
} as const satisfies ColumnNames<string>;

/** Shopify's export shows only this many characters from the end of a card's code. */
const ENDING_LENGTH = 4;

type Cells = Row<keyof typeof COLUMNS>;
type GiftCardRow = GiftCardToImport & { row: number };

export interface GiftCardsFile {
  giftCards: GiftCardRow[];
  leftOut: LeftOutRow[];
}

/**
 * Reads Shopify's gift cards export, leaving out the cards that cannot be spent or cannot be told apart. Throws
 * Unreadable for a problem with the whole file, such as its currency.
 */
export function readGiftCardsFile(upload: TableFile): GiftCardsFile {
  const rows = readExport(upload, 'gift cards', COLUMNS, [
    'lastCharacters',
    'balance',
    'issuedAt',
    'initialValue',
  ]);
  checkRecordCount(rows.length, 'gift cards');
  const column = (field: keyof typeof COLUMNS): Cell[] => rows.map((cell) => cell(field));
  const amounts = [...column('balance'), ...column('initialValue')];
  checkCurrency(column('currency'), amounts);
  const mark = findDecimalMark(amounts);
  const dayOrder = settleDayOrder(column('issuedAt'), [...column('expiresOn'), ...column('disabledAt')]);

  const cards = rows.map((cell) => ({
    cell,
    reference: tryReading(() => referenceOf(cell, dayOrder, mark)),
  }));
  // Rows with the same reference ("twins") are all left out. Spent and disabled rows are included in this check,
  // because one of them may be a newer export of a card that another row shows as spendable.
  const byReference = Map.groupBy(cards, ({ reference }) => reference);

  const file: GiftCardsFile = { giftCards: [], leftOut: [] };
  for (const { cell, reference } of cards) {
    const twin = byReference.get(reference)?.find((other) => other.cell !== cell);
    const card =
      reference instanceof Unreadable
        ? reference
        : tryReading(() => readGiftCard(cell, reference, mark, twin?.cell('balance').row));
    if (card instanceof Unreadable) {
      file.leftOut.push({ row: cell('balance').row, label: labelOf(cell), reason: card.message });
    } else file.giftCards.push(card);
  }
  return file;
}

/**
 * Names a card by what never changes about it: the end of its code, the day of issue and its first value. This
 * is what stops a card from being imported twice, so a change to its form would pay out imported cards again.
 *
 * Shopify's Id is not used, because a spreadsheet rounds it to 5.6E+11. Nor is the time of issue, which a
 * spreadsheet may cut short, or the e-mail address, which can be edited.
 */
function referenceOf(cell: Cells, dayOrder: DayOrder, mark: DecimalMark): string {
  const ending = readEnding(cell('lastCharacters'));
  const day = readDay(cell('issuedAt'), dayOrder) ?? refuseBlank(cell('issuedAt'));
  const initialValue = readMoney(cell('initialValue'), mark) ?? refuseBlank(cell('initialValue'));
  // A spreadsheet saves both 12e2 and 1200 as 1200, so endings with the same value get one spelling.
  return `${endingForNumber(ending) ?? ending} ${day} ${toDecimal(initialValue)}`;
}

/** Reads the end of a card's code, in lower case, and restores one that a spreadsheet took for a number. */
function readEnding(cell: Cell): string {
  const text = readCode({ ...cell, text: cell.text.replace(/^[•*·…\s]+/, '') }).toLowerCase();
  if (text === '') refuseBlank(cell);
  if (text.length === ENDING_LENGTH && /^[a-z\d]+$/.test(text)) return text;
  return (
    endingForNumber(text) ??
    refuseCell(
      cell,
      "is not the last four characters of a card's code. Upload the file as Shopify exported it",
    )
  );
}

/**
 * The four characters that a spreadsheet would read as this number: "0123" for 123, "12e3" for 12000 and "1e23"
 * for 1.00E+23. Null if the text is not a number, or no four characters have its value.
 */
function endingForNumber(text: string): string | null {
  if (!/^\d+$|^\d+(?:[.,]\d+)?e\+?\d+$/.test(text)) return null;
  const value = Number(Number(text.replace(',', '.')).toPrecision(15));
  const [digits = '', exponent = ''] = value.toExponential().replace('.', '').split('e+');
  const spellings = [
    String(value).padStart(ENDING_LENGTH, '0'),
    `${digits.padEnd(2, '0')}e${Number(exponent) - 1}`,
    `${digits}e${exponent}`,
  ];
  return spellings.find((each) => /^[\de]{4}$/.test(each) && Number(each) === value) ?? null;
}

/** Throws Unreadable, with the reason, for a card that is to be left out. */
function readGiftCard(
  cell: Cells,
  reference: string,
  mark: DecimalMark,
  twinRow: number | undefined,
): GiftCardRow {
  if (isDisabled(cell)) throw new Unreadable('It was disabled.');
  if (readYesNo(cell('isExpired')) || /^expired$/i.test(cell('status').text))
    throw new Unreadable('It has expired.');
  const balance = readMoney(cell('balance'), mark) ?? refuseBlank(cell('balance'));
  if (balance === 0) throw new Unreadable('It has no balance left.');
  if (balance > IMPORT_LIMITS.giftCardBalance)
    throw new Unreadable(
      `It holds ${formatMoney(balance)}, and a card may hold ${formatRoundMoney(IMPORT_LIMITS.giftCardBalance)} at most.`,
    );
  if (twinRow)
    throw new Unreadable(
      `It cannot be told apart from row ${twinRow}, which has the same last characters, day of issue and initial value. ` +
        'If they are one card, delete the older row. If not, issue new cards by hand.',
    );
  return {
    row: cell('balance').row,
    reference,
    lastCharacters: readEnding(cell('lastCharacters')),
    email: readEmail(cell('recipientEmail').text ? cell('recipientEmail') : cell('email')),
    balance,
  };
}

function isDisabled(cell: Cells): boolean {
  return (
    hasDate(cell('disabledAt')) ||
    readYesNo(cell('isEnabled')) === false ||
    readYesNo(cell('isDisabled')) === true ||
    /^(?:disabled|deactivated|inactive)$/i.test(cell('status').text)
  );
}

function labelOf(cell: Cells): string {
  const ending = tryReading(() => readEnding(cell('lastCharacters')));
  if (typeof ending === 'string') return `Card ending ${ending}`;
  return cutLine(cell('email').text, 60) || 'Unknown card';
}
