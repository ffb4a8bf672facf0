import { expect, test } from 'vitest';
import { discountsCsv } from '../../../tests/support/shopify-discounts.ts';
import { discountSchema } from '../../domain/discounts/discount.schema.ts';
import { readDiscountsFile } from './discounts-file.ts';

const SHOP = { now: Date.parse('2026-03-02T18:00Z'), timeZone: 'America/Denver' };
const MINIMUM = 'Minimum Purchase Requirements';
const read = (rows, options?) =>
  readDiscountsFile(new TextEncoder().encode(discountsCsv(rows, options)), SHOP);

test.each([
  [
    { Name: 'ten' },
    { code: 'TEN', gives: { kind: 'percent', percent: 10 }, startsAt: '2026-01-15T09:00', uses: null },
  ],
  [{ Value: '-7.5', 'Value Type': 'fixed_amount' }, { gives: { kind: 'amount', amount: 750 } }],
  [{ Value: '-100.0', Type: 'Free Shipping', 'Discount Class': 'shipping' }, { gives: { kind: 'shipping' } }],
  [{ [MINIMUM]: '75.0' }, { minimum: 7500 }],
  [{ [MINIMUM]: '3' }, { minimum: 0, minimumQuantity: 3 }],
  [{ Value: '-10', [MINIMUM]: '$5' }, { minimum: 500 }],
  [{ Value: '-10', [MINIMUM]: '3 items' }, { minimumQuantity: 3 }],
  [{ 'Usage Limit Per Code': '100', 'Times Used In Total': '60' }, { uses: 40 }],
  [{ 'Applies Once Per Customer': '1' }, { oncePerCustomer: true }],
  [{ End: '2026-07-01 05:59:59 +0000' }, { endsAt: '2026-06-30T23:59' }],
])('a discount with %j comes across as a code that the shop accepts', (row, expected) => {
  const [{ discount, isScopeKnown }] = read([row]).discounts;
  expect(discountSchema.parse(discount)).toMatchObject({ ...expected, automatic: false });
  expect(isScopeKnown).toBe(true);
});

test.each([
  [{ 'Discount Class': 'product' }, 'does not say which'],
  [{ Type: 'Buy X Get Y', 'Discount Class': 'product' }, 'what is bought or given'],
  [{ Value: '', 'Value Type': 'app', Type: 'App Discount' }, 'An app works it out'],
  [{ 'Customer Selection': 'prerequisite' }, 'only for some customers'],
  [{ Status: 'Expired' }, 'It has ended.'],
  [{ Status: 'Disabled' }, 'neither Active nor Scheduled'],
  [{ End: '2026-02-01 00:00:00 +0000' }, 'It has ended.'],
  [{ 'Usage Limit Per Code': '1', 'Times Used In Total': '1' }, 'used up'],
  [{ Name: 'Summer sale' }, 'letters, digits or dashes'],
  [{ Value: '-12.5' }, 'not a whole percentage'],
  [{ Value: '-10', [MINIMUM]: '3' }, 'could be dollars or items. Write $3 or 3 items'],
  [{ [MINIMUM]: '3.00' }, 'could be dollars or items'],
])('a discount with %j is left out, with the reason', (row, reason) => {
  expect(read([row])).toMatchObject({
    discounts: [],
    leftOut: [{ row: 2, reason: expect.stringContaining(reason) }],
  });
});

test('a repeated code is read once', () => {
  expect(read([{}, { Name: 'ten', Value: '-90.0' }])).toMatchObject({
    discounts: [{ discount: { gives: { percent: 10 } } }],
    leftOut: [{ row: 3, reason: 'Row 2 has the same code.' }],
  });
});

test('a file that lacks a condition never passes for one whose discounts have none', () => {
  expect(read([{}], { without: ['Discount Class'] }).discounts).toMatchObject([{ isScopeKnown: false }]);
  expect(() => read([{}], { without: ['Usage Limit Per Code'] })).toThrow(
    'no column named "Usage Limit Per Code"',
  );
});
