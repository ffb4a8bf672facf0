import { describe, expect, test } from 'vitest';
import { buildOrder } from '../../../tests/support/order-builder.ts';
import { storedOrder } from '../orders/order.stored.ts';
import { priceRefund, refundable, unitsRefundable, unshippedAmong } from './refund-price.ts';

const FEE_PERCENT = 20;
const units = (quantity, line = 0) => [{ line, quantity }];
const price = (order, lines, choice = {}) =>
  priceRefund(order, { lines, withShipping: false, withFee: false, ...choice }, FEE_PERCENT);

test('the orders in these tests are ones that the shop could have stored', () => {
  const order = buildOrder({
    items: [{ unitPrice: 5000, shipped: 1, tax: 400 }],
    refunds: [{ amount: 100 }],
  });
  expect(storedOrder.parse(order)).toEqual(order);
});

describe('a shipped order', () => {
  const coats = { items: [{ unitPrice: 12_995, quantity: 2, shipped: 2 }], shipping: 599 };

  test.each([
    [{}, { amount: 12_995, shipping: 0, fee: 0 }],
    [{ withFee: true }, { amount: 10_396, shipping: 0, fee: 2599 }],
    [{ withShipping: true }, { amount: 13_594, shipping: 599, fee: 0 }],
    [
      { withShipping: true, withFee: true },
      { amount: 10_995, shipping: 599, fee: 2599 },
    ],
  ])('refunds one coat with %j as %j', (choice, expected) => {
    expect(price(buildOrder(coats), units(1), choice)).toEqual({ ...expected, tax: 0 });
  });

  test('rounds the fee to the nearest cent', () => {
    const feeOn = (unitPrice) =>
      price(buildOrder({ items: [{ unitPrice, shipped: 1 }] }), units(1), { withFee: true }).fee;
    expect([4997, 4998].map(feeOn)).toEqual([999, 1000]);
  });

  test('gives its shipping back only once', () => {
    const order = buildOrder({ ...coats, refunds: [{ amount: 599, shipping: 599 }] });
    expect(price(order, units(1), { withShipping: true })).toMatchObject({ amount: 12_995, shipping: 0 });
  });

  test('never refunds more than is left of its payment', () => {
    const order = buildOrder({ ...coats, refunds: [{ amount: 26_000 }] });
    expect([refundable(order), price(order, units(1)).amount]).toEqual([589, 589]);
  });

  test.each([
    ['requested', 1, 12_995],
    ['pending', 1, 12_995],
    ['succeeded', 1, 12_995],
    ['failed', 2, 26_589],
  ])(
    'with a refund of a coat and the shipping that is %s has %i left, for %i cents',
    (status, coatsLeft, cents) => {
      const order = buildOrder({
        ...coats,
        refunds: [{ status, amount: 13_594, shipping: 599, lines: units(1) }],
      });
      expect([unitsRefundable(order, 0), refundable(order)]).toEqual([coatsLeft, cents]);
    },
  );
});

describe('an order that has not shipped', () => {
  const caps = { items: [{ unitPrice: 4999, quantity: 2, tax: 800 }], shipping: 599, shippingTax: 48 };

  test('is cancelled in full, with its shipping and without a fee, whatever staff choose', () => {
    expect(price(buildOrder(caps), units(2), { withFee: true })).toEqual({
      amount: 11_445,
      shipping: 599,
      tax: 848,
      fee: 0,
    });
  });

  test('keeps its shipping while a unit is still to come, and gives it back with the last', () => {
    const first = price(buildOrder(caps), units(1), { withFee: true });
    expect(first).toEqual({ amount: 5399, shipping: 0, tax: 400, fee: 0 });
    const order = buildOrder({ ...caps, refunds: [{ ...first, lines: units(1), unshipped: units(1) }] });
    expect(price(order, units(1))).toEqual({ amount: 6046, shipping: 599, tax: 448, fee: 0 });
  });
});

describe('a line that has partly shipped', () => {
  const pins = { items: [{ unitPrice: 5000, quantity: 3, shipped: 2 }] };

  test('refunds the unshipped unit first, and keeps a fee only on the others', () => {
    const order = buildOrder(pins);
    expect(unshippedAmong(order, units(2))).toEqual(units(1));
    expect([1, 2, 3].map((count) => price(order, units(count), { withFee: true }))).toMatchObject([
      { amount: 5000, fee: 0 },
      { amount: 9000, fee: 1000 },
      { amount: 13_000, fee: 2000 },
    ]);
  });

  test('refunds a unit that has come back before the unshipped one', () => {
    const order = buildOrder({ ...pins, givenUp: [{ line: 0, quantity: 1, at: 0, hadShipped: true }] });
    expect(price(order, units(1), { withFee: true })).toMatchObject({ amount: 4000, fee: 1000 });
  });
});

describe('discounts and tax', () => {
  test('a discount is shared by price, and the fee is on what was paid', () => {
    const order = buildOrder({
      items: [
        { unitPrice: 3000, shipped: 1 },
        { unitPrice: 7000, shipped: 1 },
      ],
      discount: 1000,
    });
    expect(price(order, units(1, 0)).amount).toBe(2700);
    expect(price(order, units(1, 1), { withFee: true })).toMatchObject({ amount: 5040, fee: 1260 });
  });

  test('units that are refunded one by one come to what was paid, to the cent', () => {
    const sale = { items: [{ unitPrice: 1000, quantity: 3, shipped: 3, tax: 160 }], discount: 1000 };
    const refunds = [];
    for (let unit = 0; unit < 3; unit++)
      refunds.push({ ...price(buildOrder({ ...sale, refunds }), units(1)), lines: units(1) });
    expect(refunds.map(({ amount, tax }) => [amount, tax])).toEqual([
      [720, 53],
      [720, 54],
      [720, 53],
    ]);
    expect(refundable(buildOrder({ ...sale, refunds }))).toBe(0);
  });

  test('each line gets its own tax back, and the fee takes none of it', () => {
    const order = buildOrder({
      items: [
        { unitPrice: 5000, shipped: 1, tax: 400 },
        { unitPrice: 5000, shipped: 1 },
      ],
    });
    expect([0, 1].map((line) => price(order, units(1, line), { withFee: true }))).toMatchObject([
      { amount: 4400, tax: 400, fee: 1000 },
      { amount: 4000, tax: 0, fee: 1000 },
    ]);
  });

  test('tax on the shipping goes back with the shipping, not with the goods', () => {
    const order = buildOrder({
      items: [{ unitPrice: 5000, shipped: 1, tax: 400 }],
      shipping: 599,
      shippingTax: 48,
    });
    expect(price(order, units(1))).toMatchObject({ amount: 5400, tax: 400 });
    expect(price(order, [], { withShipping: true })).toMatchObject({ amount: 647, tax: 48 });
  });
});

test.each([
  ['a cheaper one whose difference went back', { listed: -1000, settled: -1000 }, { amount: 9720, tax: 720 }],
  ['a cheaper one whose difference did not', { listed: -1000, settled: 0 }, { amount: 10_800, tax: 800 }],
  ['a dearer one, paid for by another order', { listed: 1000, settled: 1000 }, { amount: 10_800, tax: 800 }],
])(
  'a unit that was exchanged for %s refunds what this order still holds for it',
  (_, difference, expected) => {
    const order = buildOrder({ items: [{ unitPrice: 10_000, shipped: 1, tax: 800, difference }] });
    expect(price(order, units(1))).toMatchObject(expected);
  },
);
