import { expect, test } from 'vitest';
import { csvOf, shopifyOrdersCsv } from '../../../tests/support/shopify-orders.ts';
import { importSchema } from '../../domain/imports/import.schema.ts';
import { readGiftCardsFile } from './gift-cards-file.ts';

const CARD = {
  Id: '561234567890',
  'Last Characters': 'a1b2',
  'Customer Name': 'Ada Alder',
  Email: 'Ada@Example.com',
  'Date Issued': '2026-03-25 23:22:49 -0400',
  'Expires On': '',
  'Initial Value': '50.00',
  Balance: '25.10',
  Currency: 'USD',
  'Disabled At': '',
};
const readText = (text) => readGiftCardsFile(new TextEncoder().encode(text));
function read(...changes) {
  const rows = changes.map((change) => ({ ...CARD, ...change }));
  return readText(csvOf(Object.keys(Object.assign({}, CARD, ...rows)), rows));
}
const readOne = (change) => read(change).giftCards[0];

test('a card is read with its balance, under a reference whose form never changes', () => {
  const file = read({});
  expect(file).toEqual({
    giftCards: [
      {
        row: 2,
        reference: 'a1b2 2026-03-25 50.00',
        lastCharacters: 'a1b2',
        email: 'ada@example.com',
        balance: 2510,
      },
    ],
    leftOut: [],
  });
  expect(importSchema.safeParse(file).success).toBe(true);
});

test('a file with other headings gives the same card', () => {
  const text =
    'CURRENT BALANCE;Initial Balance;Created At;Customer Email;Last 4;Enabled?\n' +
    '25,1;50;25.03.2026;ada@example.com;•••• A1B2;WAHR\n';
  expect(readText(text)).toEqual(read({}));
});

test('a card that was sent as a present goes to its recipient', () => {
  expect(readOne({ 'Recipient Email': 'ben@example.com' }).email).toBe('ben@example.com');
});

test.each([
  { Id: '5.61235E+11' },
  { Balance: '3.00' },
  { Email: 'new@example.com' },
  { Email: '' },
  { 'Date Issued': '3/25/26 23:22' },
  { 'Initial Value': '$50' },
])('a card keeps its reference in an export with %o', (change) => {
  expect(readOne(change).reference).toBe(readOne({}).reference);
});

test.each([
  ['0123', ['123', "'0123", '123.00', '="0123"']],
  ['0000', ['0']],
  ['1234', ['1,234', '1.234', '1234.0']],
  ['1e23', ['1E23', '1E+23', '1.00E+23', '1,00E+023', '100000000000000000000000']],
  ['12e3', ['12000', '1.20E+04', '12,000']],
])('a card ending %s is the same card after a spreadsheet took that for a number', (ending, spellings) => {
  const card = readOne({ 'Last Characters': ending });
  expect(card.lastCharacters).toBe(ending);
  for (const spelling of spellings) expect(readOne({ 'Last Characters': spelling })).toEqual(card);
});

test('every ending with an "e" among digits keeps its reference when saved as a number', () => {
  const endings = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, '0')).flatMap((digits) =>
    [1, 2].map((at) => `${digits.slice(0, at)}e${digits.slice(at)}`),
  );
  const referencesWith = (save) =>
    read(
      ...endings.map((ending, n) => ({ 'Last Characters': save(ending), 'Initial Value': `${50 + n}` })),
    ).giftCards.map(({ reference }) => reference);
  const references = referencesWith(String);
  expect(references).toHaveLength(2000);
  expect(referencesWith((ending) => Number(ending).toExponential(2).toUpperCase())).toEqual(references);
  expect(referencesWith((ending) => String(Number(ending)))).toEqual(references);
});

test('cards that differ in ending, day of issue or initial value have different references', () => {
  const { giftCards } = read(
    {},
    { 'Last Characters': 'a1b3' },
    { 'Date Issued': '2026-03-26' },
    { 'Initial Value': '60.00' },
  );
  expect(new Set(giftCards.map(({ reference }) => reference)).size).toBe(4);
});

test('rows that cannot be told apart are all left out, even if one of them is spent', () => {
  const twins = read({}, { Id: '561234567891' });
  expect(twins.giftCards).toEqual([]);
  expect(twins.leftOut.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('cannot be told apart from row 3'),
    expect.stringContaining('cannot be told apart from row 2'),
  ]);
  expect(read({}, { Balance: '0.00' }).giftCards).toEqual([]);
});

test.each([
  [{ 'Disabled At': '2026-05-01 10:00:00 -0400' }, 'It was disabled.'],
  [{ 'Enabled?': 'false' }, 'It was disabled.'],
  [{ Status: 'Deactivated' }, 'It was disabled.'],
  [{ 'Expired?': 'true' }, 'It has expired.'],
  [{ Balance: '0.00' }, 'It has no balance left.'],
  [{ Balance: '2000.01' }, 'It holds $2,000.01, and a card may hold $2,000 at most.'],
  [{ Balance: '-5.00' }, 'Row 2, column "Balance": "-5.00" is not an amount'],
  [{ 'Date Issued': '' }, 'Row 2, column "Date Issued": the cell is blank.'],
  [{ 'Last Characters': '2-Dec' }, '"2-Dec" is not the last four characters'],
])('a card with %o is left out alone, with the reason', (change, reason) => {
  expect(read(change, { 'Last Characters': 'c3d4', Balance: '2000.00' })).toMatchObject({
    giftCards: [{ row: 3, balance: 200_000 }],
    leftOut: [{ row: 2, reason: expect.stringContaining(reason) }],
  });
});

test('a file is refused for its currency, its kind, an ambiguous date, or a column that references need', () => {
  expect(() => read({ Currency: 'GBP', Balance: '£25.10' })).toThrow("The file's currency is GBP");
  expect(() => readText(shopifyOrdersCsv({ count: 2 }).csv)).toThrow('a file of orders, not of gift cards');
  expect(() => read({ 'Date Issued': '3/4/2026' })).toThrow('could be 2026-03-04 or 2026-04-03');
  expect(() => readText('Last Characters,Balance\na1b2,5.00\n')).toThrow('no column named "Date Issued"');
  expect(() => read()).toThrow('column names but no gift cards');
});
