import { describe, expect, test } from 'vitest';
import { readTable } from './table.ts';

const read = (file: string | Uint8Array) =>
  readTable(typeof file === 'string' ? Buffer.from(file) : file, (cells) => cells[0]?.trim() === 'Name');

const CLEAN = 'Name,Note,Price\nCafé,"one\ntwo",5\nCap,,6\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test('a row that only resembles the header is kept', () => {
  expect(read('Name,Note\nName,of a tee\n')?.rows).toEqual([{ number: 2, cells: ['Name', 'of a tee'] }]);
});

describe('a sheet reads the same', () => {
  test.each([
    ['with semicolons', CLEAN.replaceAll(',', ';')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['with Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['with spaces after the commas', CLEAN.replaceAll(',', ', ')],
    ['with a byte-order mark', `\ufeff${CLEAN}`],
    ['with accents typed separately', CLEAN.normalize('NFD')],
    ['without a last line end', CLEAN.trimEnd()],
    ['under a title', `sep=,\n"Spring" range, 12" tall\n\n${CLEAN}`],
    ['with empty rows and the header again', CLEAN.replace('Cap', ',,\n\nName,Note,Price\nCap')],
    ['in UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['in UTF-16 without a byte-order mark', utf16(CLEAN)],
    ['in Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ])('%s', (_, file) => {
    expect(read(file)?.rows.map(({ cells }) => cells)).toEqual([
      ['Café', 'one\ntwo', '5'],
      ['Cap', '', '6'],
    ]);
  });
});

test('rows are numbered as the spreadsheet shows them', () => {
  expect(read(`Title\n\n${CLEAN}\nHat,,7\n`)?.rows.map(({ number }) => number)).toEqual([4, 5, 7]);
});

test("Windows-1252's curly quotes survive", () => {
  expect(read(Buffer.from('Name\nZoë\x92s\n', 'latin1'))?.rows[0]?.cells).toEqual(['Zoë’s']);
});

test.each([
  [
    'UTF-8 that is all English but for one word',
    'The best of the tees in the shop, and the softest: Café',
    'utf8',
  ],
  ['UTF-8 whose first accent comes late', `${'Tee '.repeat(100_000)}Café`, 'utf8'],
  ['Windows-1252 of a single word', 'Niño', 'latin1'],
  ['Windows-1252 with two accents together', 'Größe', 'latin1'],
] as const)('%s keeps its accents', (_, name, encoding) => {
  expect(read(Buffer.from(`Name\n"${name}"\n`, encoding))?.rows[0]?.cells).toEqual([name]);
});

test('an inch mark needs no quoting', () => {
  expect(read('Name,Price\n15" Sleeve,5\n')?.rows[0]?.cells).toEqual(['15" Sleeve', '5']);
});

test('a letter is not a table', () => {
  expect(read('Dear shop,\nthank you.\n')).toBeNull();
});

describe('the owner is told of', () => {
  test.each([
    ['an unquoted decimal comma', 'Name,Price,Was\nCap,19,99,\n', 'Row 2 has 4 cells'],
    ['a quote that swallows rows', 'Name,Note\nTee,a\nCap,"wool\nHat,"felt"\n', 'Row 3, column 2'],
    ['a quote that never closes', 'Title\nName,Note\nCap,"wool\n', 'Row 3, column 2'],
    ['a download that was cut short', 'Name,Price,Stock\nCap,129.00,4\nHat,12', 'Row 3 stops after 2 of 3'],
    [
      'two encodings at once',
      Buffer.from('Name\nCaf\xc3\xa9\nCaf\xe9\n', 'latin1'),
      'is not UTF-8, though the rest is',
    ],
    ['a workbook', Buffer.from('PK\x03\x04\x14\0\0\0\xff', 'latin1'), 'Save it as .xlsx'],
    ['a file over 50 MB', new Uint8Array(50 * 1024 * 1024 + 1), 'over 50 MB'],
  ])('%s', (_, file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});
