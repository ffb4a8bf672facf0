import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDecimalMark, readMoney, readWholeNumber } from './numbers.ts';

const cell = (text: string) => ({ text, row: 7, column: 'Price' });

test.each([
  ['19.99', 1999],
  ['129.95', 12995],
  ['19,99', 1999],
  ['$1,299.00', 129900],
  ['1.299,00 USD', 129900],
  ['24.5', 2450],
  ['.99', 99],
  ["'40", 4000],
  ['19.9900', 1999],
  ['19.989999999999998', 1999],
  ['1.999E+01', 1999],
])('a price of %s is %i cents', (text, cents) => {
  expect(readMoney(cell(text), null)).toBe(cents);
});

test("any price keeps its cents in any country's notation", () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 999_999_999 }), locales, (cents, locale) => {
      const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(readMoney(cell(text), null)).toBe(cents);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['€19.99', '-5', '19.9999', '1,2,3', '12 34', 'n/a', '$'])('a price of %s is refused', (text) => {
  expect(() => readMoney(cell(text), '.')).toThrow(`Row 7, column "Price": "${text}" is not an amount`);
});

test("1,299 is thousands only when the file's other prices show that it is", () => {
  const readBeside = (...others: string[]) => readMoney(cell('1,299'), findDecimalMark(others.map(cell)));
  expect(readBeside('19.99')).toBe(129900);
  for (const others of [['20'], ['19,99'], ['19.99', '19,99']]) {
    expect(() => readBeside(...others)).toThrow('could hold thousands or decimals');
  }
});

test.each([
  ['12.0', 12],
  ['1,200', 1200],
  ["'-3", -3],
  ['−3', -3],
  ['(3)', -3],
  ['', null],
])('a count of "%s" is %s', (text, count) => {
  expect(readWholeNumber(cell(text), '.')).toBe(count);
});

test.each(['2.5', 'lots', '-'])('a count of %s is refused', (text) => {
  expect(() => readWholeNumber(cell(text), '.')).toThrow('is not a whole number');
});
