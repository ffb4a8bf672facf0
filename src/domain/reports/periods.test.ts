import { expect, test } from 'vitest';
import { barsOf, presetRanges } from './periods.ts';

test('last month is all of it, over the turn of a year too', () => {
  expect(presetRanges('2027-01-15')['Last month']).toEqual({ from: '2026-12-01', to: '2026-12-31' });
  expect(presetRanges('2028-03-31')['Last month']).toEqual({ from: '2028-02-01', to: '2028-02-29' });
});

test('a chart has a bar for each day, or for each month of a long range, quiet ones too', () => {
  const days = [
    { day: '2025-12-31', net: 5 },
    { day: '2026-02-01', net: 7 },
    { day: '2026-02-03', net: -2 },
  ];
  const netsOf = (from, to) => barsOf({ from, to }, days).map(({ net }) => net);
  expect(netsOf('2026-02-01', '2026-02-04')).toEqual([7, 0, -2, 0]);
  expect(netsOf('0001-01-01', '9999-12-31')).toEqual([5, 0, 5]);
});
