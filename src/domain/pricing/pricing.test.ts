import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unitsRefundable } from '../fulfilment/refund-price.ts';
import { requestRefund } from '../fulfilment/refunds.ts';
import { sum } from '../money.ts';
import { sharesOf } from '../orders/units.ts';
import { addUp, CHARGE_LIMITS, lineTotal, priceLines } from './pricing.ts';

const cents = (max) => fc.integer({ min: 0, max });
const sale = fc
  .record({
    lines: fc.array(
      fc.record({ quantity: fc.integer({ min: 1, max: 4 }), unitPrice: fc.integer({ min: 50, max: 9999 }) }),
      { minLength: 1, maxLength: 4 },
    ),
    rates: fc.record({ flatRate: fc.constantFrom(0, 599), freeOver: fc.constant(5000) }),
    offer: fc.record({
      minimum: cents(8000),
      gives: fc.oneof(
        fc.record({ kind: fc.constant('percent'), percent: fc.integer({ min: 1, max: 100 }) }),
        fc.record({ kind: fc.constant('amount'), amount: cents(50_000) }),
        fc.constant({ kind: 'shipping' }),
      ),
    }),
    onGoods: cents(900),
    onShipping: cents(50),
  })
  .map(({ lines, rates, offer, onGoods, onShipping }) => {
    const untaxed = priceLines(lines, rates, offer);
    return {
      lines,
      totals: addUp(untaxed, { onGoods, onShipping: Math.min(onShipping, untaxed.shipping) }),
    };
  });
const RUNS = { seed: 1, numRuns: 1000 };

test("lines, discount, shipping and tax add up to the charge, which is never below Stripe's minimum", () => {
  const addsUp = fc.property(sale, ({ lines, totals }) => {
    const { discount, shipping, tax, total } = totals;
    expect(sum(lines.map(lineTotal)) - discount + shipping + tax).toBe(total);

    expect(total).toBeGreaterThanOrEqual(CHARGE_LIMITS.min);
  });
  fc.assert(addsUp, RUNS);
});

test('refunds by line, in any order, never exceed the charge, and with their fees come to it exactly', () => {
  const comesToCharge = fc.property(
    sale,
    fc.array(fc.nat(), { minLength: 16, maxLength: 16 }),
    fc.boolean(),
    (sold, picks, withFee) => {
      const shipments = [{ lines: sold.lines.map(({ quantity }, line) => ({ line, quantity })) }];
      const untouched = { refunds: [], returns: [], givenUp: [], exchange: null };
      let order = { ...sold, ...untouched, payment: { amount: sold.totals.total }, shipments };
      let lines = [];
      for (const [id, pick] of picks.entries()) {
        const kept = sharesOf({ ...order, refunds: [...order.refunds, { lines }] }, unitsRefundable);
        if (kept.length === 0) break;
        lines = [...lines, { line: kept[pick % kept.length].line, quantity: 1 }];
        try {
          order = requestRefund(order, { id, lines, withShipping: true, withFee }, 20, 0);
          lines = [];
        } catch (error) {
          // A unit whose share rounds to nothing goes back with the next.
          expect(error.message).toBe('There is nothing to refund.');
        }
        expect(sum(order.refunds.map(({ amount }) => amount))).toBeLessThanOrEqual(sold.totals.total);
      }
      expect(sum(order.refunds.map(({ amount, fee }) => amount + fee))).toBe(sold.totals.total);
    },
  );
  fc.assert(comesToCharge, RUNS);
});
