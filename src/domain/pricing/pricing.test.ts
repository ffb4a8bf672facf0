import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildOrder } from '../../../tests/support/order-builder.ts';
import { unitsRefundable } from '../fulfilment/refund-price.ts';
import { requestRefund } from '../fulfilment/refunds.ts';
import { percentOf } from '../proportions.ts';
import { sum } from '../money.ts';
import { unitsByLine } from '../orders/units.ts';
import { CHARGE_LIMITS, lineTotal, priceLines } from './pricing.ts';
import { paidByLine, withTax } from './shares.ts';

const cents = (max) => fc.integer({ min: 0, max });
const productId = fc.integer({ min: 1, max: 3 });
const sale = fc
  .record({
    // Few prices, so that some sizes of a product share one and some do not.
    lines: fc.array(
      fc.record({
        productId,
        quantity: fc.integer({ min: 1, max: 4 }),
        unitPrice: fc.oneof(fc.constantFrom(3800, 4000), fc.integer({ min: 50, max: 9999 })),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    rate: fc.record({ price: fc.constantFrom(0, 25, 599, 1499), freeOver: fc.constantFrom(null, 5000) }),
    code: fc.record({
      minimum: cents(8000),
      only: fc.option(fc.uniqueArray(productId), { nil: undefined }),
      gives: fc.oneof(
        fc.record({ kind: fc.constant('percent'), percent: fc.integer({ min: 1, max: 100 }) }),
        fc.record({ kind: fc.constant('amount'), amount: cents(50_000) }),
        fc.constant({ kind: 'shipping' }),
      ),
    }),
    /** A tax rate for each product id, since some products are exempt. Index 0 is the rate on shipping. */
    taxRates: fc.array(fc.constantFrom(0, 4, 8.875), { minLength: 4, maxLength: 4 }),
  })
  .map(({ lines, rate, code, taxRates }) => {
    const untaxed = priceLines(lines, rate, code);
    const onLines = paidByLine({ lines, totals: untaxed }).map(({ goods }, index) =>
      percentOf(goods, taxRates[lines[index].productId]),
    );
    const tax = { onLines, onShipping: percentOf(untaxed.shipping, taxRates[0]) };
    return { lines, code, taxRates, totals: withTax({ lines, totals: untaxed }, tax) };
  });
const RUNS = { seed: 1, numRuns: 1000 };

test('lines, discount, shipping and tax add up to the charge, which is nothing or what a card can take', () => {
  const addsUp = fc.property(sale, ({ lines, totals }) => {
    const { discount, shipping, tax, shippingTax = 0, total } = totals;
    expect(sum(lines.map(lineTotal)) - discount + shipping + tax).toBe(total);
    expect(
      sum(paidByLine({ lines, totals }).map((paid) => paid.goods + paid.tax)) + shipping + shippingTax,
    ).toBe(total);
    expect(total === 0 || total >= CHARGE_LIMITS.min).toBe(true);
  });
  fc.assert(addsUp, RUNS);
});

test('a limited code comes off its own products alone, and an exempt product carries no tax', () => {
  const staysPut = fc.property(sale, ({ lines, totals, code, taxRates }) => {
    for (const [index, { goods, tax }] of paidByLine({ lines, totals }).entries()) {
      const line = lines[index];
      if (code.only && !code.only.includes(line.productId))
        expect(goods).toBe(totals.total === 0 ? 0 : lineTotal(line));
      if (taxRates[line.productId] === 0) expect(tax).toBe(0);
    }
  });
  fc.assert(staysPut, RUNS);
});

test('refunds by line, in any order, never exceed the charge, and with their fees come to it exactly', () => {
  const comesToCharge = fc.property(
    sale,
    fc.array(fc.nat(), { minLength: 16, maxLength: 16 }),
    fc.boolean(),
    (sold, picks, withFee) => {
      const items = sold.lines.map((line) => ({ ...line, shipped: line.quantity }));
      let order = buildOrder({ items, totals: sold.totals });
      let lines = [];
      for (const [id, pick] of picks.entries()) {
        const kept = unitsByLine({ ...order, refunds: [...order.refunds, { lines }] }, unitsRefundable);
        if (kept.length === 0) break;
        lines = [...lines, { line: kept[pick % kept.length].line, quantity: 1 }];
        try {
          order = requestRefund(order, { id, lines, withShipping: true, withFee }, 20, 0);
          lines = [];
        } catch (error) {
          // A unit whose refund rounds to nothing stays in `lines`, and is refunded with the next unit.
          expect(error.message).toBe('There is nothing to refund.');
        }
        expect(sum(order.refunds.map(({ amount }) => amount))).toBeLessThanOrEqual(sold.totals.total);
      }
      expect(sum(order.refunds.map(({ amount, fee }) => amount + fee))).toBe(sold.totals.total);
    },
  );
  fc.assert(comesToCharge, RUNS);
});
