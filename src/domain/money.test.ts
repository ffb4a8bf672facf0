import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from './money.ts';

test('amounts are written as Intl writes US dollars', () => {
  const intl = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
  const agrees = fc.property(fc.integer(), (cents) => {
    expect(formatMoney(cents)).toBe(intl.format(cents / 100));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500, examples: [[0], [5], [-5], [99_999], [100_000]] });
});
