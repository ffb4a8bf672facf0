import { expect, test } from 'vitest';
import { previewStockFile } from './preview.ts';

const variant = (sku, color, size) => ({
  sku,
  color,
  size,
  shelf: 5,
  held: 2,
  toShip: 0,
  lacking: 0,
  spare: null,
});
const PRODUCTS = [
  { handle: 'tee', name: 'Tee', variants: [variant('T-M', 'Navy', 'M'), variant('T-L', 'Navy', 'L')] },
  { handle: 'cap', name: 'Cap', variants: [variant('CAP', null, null)] },
  {
    handle: 'coat',
    name: 'Coat',
    variants: [variant('WOOL', 'Tan / Wool', null), variant('SILK', 'Tan / Silk', null)],
  },
];
const preview = (...lines) => previewStockFile(Buffer.from(`${lines.join('\n')}\n`), PRODUCTS);
const countsIn = (...lines) =>
  Object.fromEntries(preview(...lines).changes.map(({ sku, count }) => [sku, count]));

const SHOPIFY = 'Handle,Option1 Name,Option1 Value,Option2 Name,Option2 Value';
const MEDIUM = 'tee,Size,m,Color,Navy';

test.each([
  [
    'Available, over all locations',
    'Location,Available,On hand',
    ['Shop,4,9', 'Attic,3,3', 'Van,not stocked,', 'Fair,-2,0'],
  ],
  ['On hand, less what is spoken for', 'Location,Committed,Unavailable,On hand', ['Shop,2,1,10']],
  ['the newer Available', 'Location,Available (not editable),On hand (current),On hand (new)', ['Shop,7,9,']],
  [
    'a new count on hand',
    'Location,Committed (not editable),Available (not editable),On hand (new)',
    ['Shop,1,3,8'],
  ],
  ['a column for each location', 'HS Code,COO,Shop,Attic,Van', ['6109,US,4,3,not stocked']],
])('a Shopify inventory file is counted by %s', (_, header, rows) => {
  expect(countsIn(`${SHOPIFY},${header}`, ...rows.map((row) => `${MEDIUM},${row}`))).toEqual({ 'T-M': 7 });
});

test('Shopify rows find the variants that the product import made of them', () => {
  const rows = [
    'cap,Title,Default Title,,,6',
    'coat,Cloth,Wool,Colour,Tan,7',
    'coat,Cloth,Silk,Colour,Tan,8',
  ];
  expect(countsIn(`${SHOPIFY},Available`, ...rows)).toEqual({ CAP: 6, WOOL: 7, SILK: 8 });
  expect(countsIn(`${SHOPIFY},Available`, 'cap,Cloth,Twill,,,6')).toEqual({ CAP: 6 });
  expect(countsIn(`${SHOPIFY},Available`, 'cap,Size,XL,,,6')).toEqual({});
});

test('a count may have a thousands mark, unless it could as well be decimals', () => {
  expect(countsIn('SKU;Stock', 'CAP;1,200')).toEqual({ CAP: 1200 });
  expect(() => preview('SKU;Stock', 'CAP;5.000')).toThrow('thousands or decimals');
});

test('rows that cannot be saved are listed with the reason, and the rest go ahead', () => {
  const { changes, leftOut } = preview(
    'SKU,Stock,Stock at download',
    't-m,9,5',
    'T-L,9,6',
    'CAP,1,5',
    'WOOL,,5',
    'SILK,12345678,5',
    'GONE,3,3',
  );
  expect(changes).toEqual([
    { row: 2, label: 'Tee (Navy / M)', sku: 'T-M', expected: 5, count: 9, note: null },
  ]);
  expect(leftOut.map(({ reason }) => reason)).toEqual([
    'Was 6 and is now 5, so 9 may be out of date',
    'Cannot go below the 2 units in open checkouts',
    'No count in the file',
    '12345678 is too many',
    'Not in this shop',
  ]);
});

test.each([
  [['Handle,Title,Variant Price', 'tee,Tee,20'], 'not a stock file'],
  [['SKU,Stock', 'CAP,lots'], 'Row 2, column "Stock": "lots" is not a whole number'],
  [['SKU,Stock', 'CAP,3', 'cap,4'], 'Rows 2 and 3 both count CAP'],
  [[`${SHOPIFY},Location,Available`, `${MEDIUM},Shop,1`, `${MEDIUM},Shop,2`], 'repeats the variant in row 2'],
  [[`${SHOPIFY},Location,Units`, `${MEDIUM},Shop,1`], 'no column named "Available"'],
])('a stock file that could be misread is refused (%#)', (lines, message) => {
  expect(() => preview(...lines)).toThrow(message);
});
