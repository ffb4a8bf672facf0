import { expect, test } from 'vitest';
import { mapColumns } from '../../table/columns.ts';
import { importRows, importText, productIn, TEE } from '../../../../tests/support/product-files.ts';
import { readWeight, WEIGHT_COLUMNS } from './weight.ts';

function weigh(column, text, mark = '.') {
  const notes = [];
  const [row] = mapColumns(
    { header: [column], rows: [{ number: 2, cells: [text] }] },
    WEIGHT_COLUMNS,
    [],
  ).rows;
  return { grams: readWeight(row, mark, (_, note) => notes.push(note)), notes };
}

test.each([
  ['Grams', '454', '.', 454],
  ['weight (G)', '1,200', '.', 1200],
  ['Grams', '453.592', '.', 454],
  ['Weight (kg)', '1,250', ',', 1250],
  ['Weight (lbs)', '.5', '.', 227],
  ['Weight (oz)', '8', '.', 227],
  ['Grams', '0', '.', null],
])('%s %s, where prices have a "%s", is %s grams', (column, text, mark, grams) => {
  expect(weigh(column, text, mark)).toEqual({ grams, notes: [] });
});

test.each([
  ['heavy', 'is not a number'],
  ['1.250', 'could hold thousands or decimals'],
])('a weight of %s is left out with its cause, and stops no import', (text, cause) => {
  expect(weigh('Weight (kg)', text, null)).toEqual({ grams: null, notes: [expect.stringContaining(cause)] });
});

test('an import fills in weights, and a later one without any keeps them', () => {
  const weighed = importRows([{ ...TEE, grams: '230' }]);
  for (const shop of [
    weighed,
    importRows([{ ...TEE, grams: '0' }], weighed),
    importText('Name,Price\nTee,25\n', weighed),
  ])
    expect(productIn(shop).variants).toMatchObject([{ grams: 230 }]);
});
