import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, parseDollars, sum } from '../money.ts';
import { lineTotal, totalsRows } from '../pricing/pricing.ts';
import { listTerms, priceBulk, spreadUnits } from './bulk.ts';

const RULES = {
  minimum: 10,
  shipping: 1599,
  tiers: [
    { from: 10, percentOff: 25 },
    { from: 25, percentOff: 35 },
    { from: 50, percentOff: 50, freeShipping: true },
  ],
};
const price = (lines) => priceBulk(lines, listTerms(lines, RULES));
const asRead = (text) =>
  text === 'Free' ? 0 : (text.startsWith('−') ? -1 : 1) * parseDollars(text.replace(/[−$,]/g, ''));

test.each([
  [9, 0, 1599, 28590],
  [10, 7498, 1599, 24091],
  [24, 17994, 1599, 55581],
  [25, 26241, 1599, 50333],
  [49, 51433, 1599, 97117],
  [50, 74975, 0, 74975],
])('%i items at $29.99 get %i cents off and pay %i for shipping', (quantity, discount, shipping, total) => {
  expect(price([{ quantity, unitPrice: 2999 }])).toMatchObject({ discount, shipping, total });
});

test('the figures on the page always add up to the cent', () => {
  const line = fc.record({
    quantity: fc.integer({ min: 1, max: 60 }),
    unitPrice: fc.integer({ min: 1, max: 99_999 }),
  });
  const addsUp = fc.property(fc.array(line, { minLength: 1, maxLength: 8 }), (lines) => {
    const totals = price(lines);
    const shown = totalsRows(totals).map(([, text]) => asRead(text));
    expect(sum(lines.map((each) => asRead(formatMoney(lineTotal(each)))))).toBe(shown[0]);
    expect(sum(shown)).toBe(asRead(formatMoney(totals.total)));
  });
  fc.assert(addsUp, { seed: 1, numRuns: 500 });
});

test('quick-add keeps its total, with the extras on the first sizes', () => {
  const spreads = fc.property(
    fc.constantFrom(10, 25, 50),
    fc.integer({ min: 1, max: 60 }),
    (units, sizes) => {
      const shares = spreadUnits(units, sizes);
      expect([shares.length, sum(shares)]).toEqual([sizes, units]);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(spreads, { seed: 1 });
});
