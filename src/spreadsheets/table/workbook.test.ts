import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readTrackingFile } from '../tracking/tracking-file.ts';
import { readTable } from './table.ts';
import { openTableFile } from './workbook.ts';

const SHEET = 'xl/worksheets/sheet1.xml';

async function workbookOf(sheets) {
  const named = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'mm/dd/yyyy' }));
  return new Uint8Array(await writeWorkbook(named).toBuffer());
}

async function withSheetText(change) {
  const files = unzipSync(await workbookOf({ Stock: [['SKU'], ['TEE']] }));
  return zipSync({ ...files, [SHEET]: strToU8(change(strFromU8(files[SHEET]))) });
}

const tableIn = async (bytes) => readTable(await openTableFile(bytes), (cells) => cells.includes('SKU'));

test('the sheet that has the table is read, below its title, with the row numbers that Excel shows', async () => {
  const bytes = await workbookOf({
    Notes: [['Counted by Pat']],
    Stock: [
      ['Stocktake'],
      [],
      ['SKU', 'ZIP', 'Price', 'Day'],
      [' TEE ', '01067', 19.99, new Date('2026-03-02T00:00:00Z')],
      [],
      ['CAP', null, 5],
    ],
  });
  expect(await tableIn(bytes)).toEqual({
    header: ['SKU', 'ZIP', 'Price', 'Day'],
    rows: [
      { number: 4, cells: ['TEE', '01067', '19.99', '2026-03-02'] },
      { number: 6, cells: ['CAP', '', '5', ''] },
    ],
  });
});

test.each([
  ['19.989999999999998', '19.99'],
  ['329012345678', '329012345678'],
  ['7.0000000000000007E-2', '0.07'],
])('the number that Excel stores as %s is read as it shows it, %s', async (stored, shown) => {
  const bytes = await withSheetText((xml) =>
    xml.replace(/<c r="A2".*?<\/c>/, `<c r="A2"><v>${stored}</v></c>`),
  );
  expect((await tableIn(bytes)).rows[0].cells).toEqual([shown]);
});

test('a tracking number that is text keeps its digits, and one that Excel has rounded is left out', async () => {
  const bytes = await workbookOf({
    Shipments: [
      ['Order ID', 'Tracking Number'],
      ['PS-100001', '9400100000000000000123'],
      ['PS-100002', 9.40010000000001e21],
      ['PS-100003', 94001000000000100000],
    ],
  });
  expect(readTrackingFile(await openTableFile(bytes))).toMatchObject({
    rows: [{ trackingNumber: '9400100000000000000123' }],
    leftOut: [{ row: 3 }, { row: 4 }],
  });
});

test('two sheets with the table are named, and neither is chosen', async () => {
  await expect(tableIn(await workbookOf({ March: [['SKU']], April: [['SKU']] }))).rejects.toThrow(
    'The sheets "March" and "April" both have this table.',
  );
});

test('a workbook that is too large, unpacks to too much, or is cut short is refused with the cause', async () => {
  const whole = await workbookOf({ Stock: [['SKU']] });
  await expect(tableIn(whole.slice(0, -40))).rejects.toThrow('is damaged');

  const large = new Uint8Array(51 * 1024 * 1024);
  large.set(whole);
  await expect(tableIn(large)).rejects.toThrow('over 50 MB');

  const bomb = zipSync({ ...unzipSync(whole), [SHEET]: new Uint8Array(201 * 1024 * 1024) }, { level: 1 });
  await expect(tableIn(bomb)).rejects.toThrow('unpacks to over 200 MB');
});

test('a stray value in the far corner of a sheet is refused, as its empty cells would not fit in memory', async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const bytes = await withSheetText((xml) => xml.replace('</sheetData>', corner));
  await expect(tableIn(bytes)).rejects.toThrow('reaches to cell XFD1048576');
});

test("a formula's error is read as it shows, not as an empty cell", async () => {
  const bytes = await withSheetText((xml) =>
    xml.replace(/<c r="A2".*?<\/c>/, '<c r="A2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
  );
  expect((await tableIn(bytes)).rows).toEqual([{ number: 2, cells: ['#DIV/0!'] }]);
});
