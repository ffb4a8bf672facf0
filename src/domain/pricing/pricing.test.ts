import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildOrder } from '../../../tests/support/order-builder.ts';
import { withDiscounts } from '../bag/bag-discounts.ts';
import { EMPTY_VIEW, totalsOfBag } from '../bag/bag.ts';
import { amountOff, bestDiscount } from '../discounts/saving.ts';
import { swapUnits } from '../fulfilment/exchange.ts';
import { unitsRefundable } from '../fulfilment/refund-price.ts';
import { requestRefund } from '../fulfilment/refunds.ts';
import { percentOf } from '../proportions.ts';
import { sum } from '../money.ts';
import { inMoney } from '../orders/payments.ts';
import { unitsByLine } from '../orders/units.ts';
import { amountDue, onGiftCards, withGiftCards } from './amount-due.ts';
import { giftCardLine } from './gift-card-line.ts';
import { CHARGE_LIMITS, lineTotal, priceLines } from './pricing.ts';
import { paidByLine, withTax } from './shares.ts';

const cents = (max) => fc.integer({ min: 0, max });
const productId = fc.integer({ min: 1, max: 3 });
const percent = fc.integer({ min: 1, max: 100 });
const fewUnits = fc.integer({ min: 1, max: 3 });
const discount = fc.record({
  minimum: fc.oneof(fc.constant(0), cents(8000)),
  minimumQuantity: fc.nat(4),
  only: fc.option(fc.uniqueArray(productId), { nil: undefined }),
  gives: fc.oneof(
    fc.record({ kind: fc.constant('percent'), percent }),
    fc.record({ kind: fc.constant('amount'), amount: fc.oneof(cents(2000), cents(50_000)) }),
    fc.record({ kind: fc.constant('buyGet'), buy: fewUnits, get: fewUnits, percent }),
    fc.constant({ kind: 'shipping' }),
  ),
});
const sale = fc
  .record({
    // Few prices, so that some sizes of a product share one and some do not.
    goods: fc.array(
      fc.record({
        productId,
        quantity: fc.integer({ min: 1, max: 4 }),
        unitPrice: fc.oneof(fc.constantFrom(3800, 4000), fc.integer({ min: 50, max: 9999 })),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    rate: fc.record({ price: fc.constantFrom(0, 25, 599, 1499), freeOver: fc.constantFrom(null, 5000) }),
    /** Automatic offers and a typed code, which pricing treats alike. */
    discounts: fc.array(discount, { maxLength: 4 }),
    /** The values of the gift cards that are bought, and the balances of those that pay. */
    cardsBought: fc.array(fc.constantFrom(2500, 5000), { maxLength: 1 }),
    balances: fc.array(cents(20_000), { maxLength: 2 }),
    /** A tax rate for each product id, since some products are exempt. Index 0 is the rate on shipping. */
    taxRates: fc.array(fc.constantFrom(0, 4, 8.875), { minLength: 4, maxLength: 4 }),
  })
  .map(({ goods, rate, discounts, cardsBought, balances, taxRates }) => {
    const lines = [
      ...goods.map((line, index) => ({ ...line, sku: `SKU-${index}` })),
      ...cardsBought.map((amount, index) => giftCardLine(index, amount, { to: '', message: '' })),
    ];
    const untaxed = priceLines(lines, rate, discounts);
    const onLines = paidByLine({ lines, totals: untaxed }).map((paid, index) =>
      lines[index].gift ? 0 : percentOf(paid.goods, taxRates[lines[index].productId]),
    );
    const tax = { onLines, onShipping: percentOf(untaxed.shipping, taxRates[0]) };
    const cards = balances.map((balance, index) => ({ id: `card-${index}`, last4: '0000', balance }));
    const totals = withGiftCards(withTax({ lines, totals: untaxed }, tax), lines, cards);
    return { goods, lines, discounts, taxRates, totals };
  });
const RUNS = { seed: 1, numRuns: 1000 };

test('lines, discount, shipping and tax add up to the charge, which is nothing or what a card can take', () => {
  const addsUp = fc.property(sale, ({ lines, totals }) => {
    const { discount, shipping, tax, shippingTax = 0, total } = totals;
    expect(sum(lines.map(lineTotal)) - discount + shipping + tax).toBe(total);
    expect(
      sum(paidByLine({ lines, totals }).map((paid) => paid.goods + paid.tax)) + shipping + shippingTax,
    ).toBe(total);
    const due = amountDue(totals);
    expect(onGiftCards(totals)).toBeLessThanOrEqual(total);
    expect(due === 0 || due >= CHARGE_LIMITS.min).toBe(true);
  });
  fc.assert(addsUp, RUNS);
});

test('a discount comes off its own products alone and takes none below zero, and an exempt product has no tax', () => {
  const staysPut = fc.property(sale, ({ goods, lines, totals, discounts, taxRates }) => {
    const { only } = bestDiscount(discounts, goods) ?? { only: [] };
    const areGoodsFree = totals.discount === sum(goods.map(lineTotal));
    for (const [index, paid] of paidByLine({ lines, totals }).entries()) {
      const line = lines[index];
      expect(Math.min(paid.goods, paid.tax, lineTotal(line) - paid.goods)).toBeGreaterThanOrEqual(0);
      if (line.gift) expect(paid).toEqual({ goods: line.unitPrice, tax: 0 });
      else if (only && !only.includes(line.productId))
        expect(paid.goods).toBe(areGoodsFree ? 0 : lineTotal(line));
      if (taxRates[line.productId] === 0) expect(paid.tax).toBe(0);
    }
  });
  fc.assert(staysPut, RUNS);
});

test('the goods get the largest discount and no other, unless that would leave too little to charge', () => {
  const getsBest = fc.property(sale, ({ goods, totals, discounts }) => {
    const best = Math.max(0, ...discounts.map((terms) => amountOff(terms, goods)));
    const subtotal = sum(goods.map(lineTotal));
    expect(subtotal - best < CHARGE_LIMITS.min ? [best, subtotal] : [best]).toContain(totals.discount);
  });
  fc.assert(getsBest, RUNS);
});

test.each([
  [[4000, 3000], 0],
  [[4000, 3000, 2000], 1000],
  [[4000, 4000, 3000, 3000, 2000], 1000],
  [[4000, 4000, 4000, 3000, 3000, 2000], 2500],
])('buy 2, get 1 at half price takes from %j the cheapest of each full set', (prices, saving) => {
  const lines = prices.map((unitPrice, index) => ({ productId: index + 1, unitPrice, quantity: 1 }));
  const offer = { minimum: 0, gives: { kind: 'buyGet', buy: 2, get: 1, percent: 50 } };
  expect(priceLines(lines, { price: 0 }, [offer]).discount).toBe(saving);
});

/** Enough choices of a line for every unit of the largest sale. */
const choices = fc.array(fc.nat(), { minLength: 17, maxLength: 17 });

/** Ships the sale, and gives the refunds of all its units, one at a time. */
function refundUnitByUnit(sold, picks, withFee) {
  const items = sold.lines.map((line) => ({ ...line, shipped: line.quantity }));
  const payment = { id: 'pi_1', kind: 'card', amount: amountDue(sold.totals), test: true, card: null };
  let order = buildOrder({ items, totals: sold.totals, payment });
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
  return order.refunds;
}

test('refunds by line, in any order, never exceed the charge, and with their fees come to it exactly', () => {
  const comesToCharge = fc.property(sale, choices, fc.boolean(), (sold, picks, withFee) => {
    const refunds = refundUnitByUnit(sold, picks, withFee);
    expect(sum(refunds.map(({ amount, fee }) => amount + fee))).toBe(sold.totals.total);
  });
  fc.assert(comesToCharge, RUNS);
});

test('after an exchange has split a line, refunds give back the tax, and to the card and each gift card what it paid', () => {
  const goesBack = fc.property(sale, choices, ({ lines, totals }, picks) => {
    const exchanged = swapUnits(lines, { line: 0, quantity: 1 }, { ...lines[0], sku: 'ANOTHER-SIZE' });
    const refunds = refundUnitByUnit({ lines: exchanged.lines, totals }, picks, false);
    const toCards = refunds.flatMap(({ giftCards = [] }) => giftCards);
    expect(sum(refunds.map(({ tax }) => tax))).toBe(totals.tax);
    expect(Math.min(0, ...refunds.map(inMoney))).toBe(0);
    expect(sum(refunds.map(inMoney))).toBe(amountDue(totals));
    for (const { id, amount } of totals.giftCards ?? [])
      expect(sum(toCards.map((part) => (part.id === id ? part.amount : 0)))).toBe(amount);
  });
  fc.assert(goesBack, RUNS);
});

test('a bag gets its running offers and its typed code, and no code that was not typed or has stopped working', () => {
  const products = [1, 2, 3].map((id) => ({ id, handle: `product-${id}`, category: 'Tees' }));
  const context = { now: 0, timeZone: 'UTC', collections: [], rates: [] };
  const rate = { id: 'standard', price: 599, freeOver: null };
  const kind = fc.constantFrom('offer', 'offer that is off', 'code');
  const kinds = fc.array(kind, { minLength: 4, maxLength: 4 });
  const getsItsOwn = fc.property(
    sale,
    kinds,
    fc.boolean(),
    ({ lines, discounts: all }, kindOf, isRefused) => {
      // A stored discount that names no product covers them all.
      const terms = all.filter(({ only }) => only?.length !== 0);
      const discounts = terms.map(({ only = [], ...rest }, index) => ({
        ...rest,
        code: `NAME-${index}`,
        automatic: kindOf[index] !== 'code',
        active: kindOf[index] !== 'offer that is off',
        products: only,
        categories: [],
      }));
      const typedAt = kindOf.indexOf('code');
      const typed = discounts[typedAt] && {
        discount: discounts[typedAt],
        refusal: isRefused ? 'It has ended.' : null,
      };
      const bag = withDiscounts({ ...EMPTY_VIEW, items: lines }, { products, discounts, typed }, context);

      const offers = terms.filter((_, index) => kindOf[index] === 'offer');
      const code = typed && !isRefused ? [terms[typedAt]] : [];
      expect(totalsOfBag(bag, rate)).toEqual(priceLines(lines, rate, [...offers, ...code]));
    },
  );
  fc.assert(getsItsOwn, RUNS);
});
