import { expect, test } from 'vitest';
import { GRAMS_PER_OUNCE } from './limits.ts';
import { gramsToOunces, ouncesToGrams } from './weights.ts';

test('a weight in tenths of an ounce reads back as typed, and is no heavier on a label', () => {
  const tenths = Array.from({ length: 2000 }, (_, index) => index + 1);
  const grams = tenths.map((each) => ouncesToGrams(each / 10));
  expect(grams.map(gramsToOunces)).toEqual(tenths.map((each) => each / 10));
  expect(grams.map((each) => Math.ceil((10 * each) / GRAMS_PER_OUNCE))).toEqual(tenths);
});
