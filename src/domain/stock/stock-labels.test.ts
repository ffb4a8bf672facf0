import { expect, test } from 'vitest';
import { stockLabel, stockLevel } from './stock-labels.ts';

test.each([
  [0, 'out', 'Out of Stock'],
  [1, 'low', 'Only 1 left'],
  [3, 'low', 'Only 3 left'],
  [4, 'medium', '4 available'],
  [8, 'medium', '8 available'],
  [9, 'plenty', '9 in stock'],
])('%i units are %s and read "%s"', (units, level, label) => {
  expect([stockLevel(units), stockLabel(units)]).toEqual([level, label]);
});

test('a pre-order is not said to be in stock', () => {
  expect(stockLabel(9, true)).toBe('9 available');
});
