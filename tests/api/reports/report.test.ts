import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY } from '../../../src/domain/dates.ts';
import { unitsRefundable } from '../../../src/domain/fulfilment/refund-price.ts';
import { sum } from '../../../src/domain/money.ts';
import { unitsByLine } from '../../../src/domain/orders/units.ts';
import { listPastOrders } from '../../../tools/bench/past-orders.ts';
import { createRefund, moveDispute, settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { GOOD_CARD, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { failure, isStripe } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { seededRandom } from '../../support/seeded.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { TEN_OFF } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const reportOf = async (t, from, to = from) =>
  succeeded(await t.staff().call('GET', `/api/admin/report?from=${from}&to=${to}`));
const fileOf = async (t, of, from, to = from) =>
  parse(await t.staff().get(`/api/admin/report.csv?from=${from}&to=${to}&of=${of}`), {
    bom: true,
    columns: true,
  });
const cents = (rows, column) => sum(rows.map((row) => Math.round(row[column] * 100)));
const living = (state) => ({ ...ZOE, address: { ...ZOE.address, state }, addressConfirmed: true });

/** March 2026 in Denver, where the clocks go forward on the 8th. */
const MARCH = { starts: Date.parse('2026-03-01T07:00Z'), ends: Date.parse('2026-04-01T06:00Z') };

/** Trades from February into April, and gives the moment at which each of Stripe's charges and refunds was made. */
async function tradeForAMonth(t) {
  const random = seededRandom(14);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const edges = Object.values(MARCH).flatMap((edge) => [edge - 1, edge]);
  const anyTime = Array.from({ length: 24 }, () => Math.round(MARCH.starts + (random() * 38 - 3) * DAY));
  const madeAt = new Map();
  await t.staff().post('/api/admin/codes', TEN_OFF);
  const orders = [];

  for (t.now of [...edges, ...anyTime].sort()) {
    const shopper = t.shopper();
    await shopper.add(IDS.tee, { quantity: pick([1, 2, 3]) });
    if (random() < 0.4) await shopper.call('PUT', '/api/bag/code', { code: TEN_OFF.code });
    const checkout = await shopper.reachPayment(IDS.cap, {}, living(pick(['MT', 'NY', 'CA'])));
    await shopper.pay(checkout, { card: pick([GOOD_CARD, GOOD_CARD, GOOD_CARD, '4000000000005126']) });
    orders.push({
      path: `/api/admin/orders/${100_001 + orders.length}`,
      payment_intent: checkout.paymentIntentId,
    });

    const { path, payment_intent } = pick(orders.slice(-6));
    const refund = (lines) =>
      t.staff().post(`${path}/refunds`, {
        id: `refund-${t.now}`,
        lines,
        withShipping: random() < 0.5,
        withFee: true,
        restock: true,
      });
    await pick([
      () => t.staff().post(`${path}/ship`, SHIPMENT),
      () => refund([{ line: 0, quantity: 1 }]),
      async () => refund(unitsByLine(await t.staff().get(path), unitsRefundable)),
      () => {
        const charge = t.stripe.intents.get(payment_intent).latest_charge;
        if (charge.amount - charge.amount_refunded > 333)
          createRefund(t.stripe, { payment_intent, amount: 333, metadata: {} });
      },
    ])();
    await t.stripe.webhooks.settled();
    await settleRefunds(t.stripe);
    for (const { id } of [...t.stripe.intents.all(), ...t.stripe.refunds.all()])
      madeAt.set(id, madeAt.get(id) ?? t.now);
  }
  return madeAt;
}

test("a month that crosses a clock change agrees to the cent with Stripe's charges, refunds and fees", async () => {
  const plenty = (sku) => ({ variants: [{ sku, stock: 500 }] });
  const t = await openTestShop({
    products: fixtureProducts({ cap: plenty('CAP'), tee: plenty('TEE') }),
    env: { SMTP_URL: '' },
  });
  t.settings = { ...t.settings, salesTax: true, timeZone: 'America/Denver' };
  const madeAt = await tradeForAMonth(t);
  await t.runHousekeeping();

  const isInMarch = ({ id }) => madeAt.get(id) >= MARCH.starts && madeAt.get(id) < MARCH.ends;
  const charges = t.stripe.intents
    .all()
    .filter(isInMarch)
    .map((intent) => intent.latest_charge);
  const { succeeded: refunds, failed } = Object.groupBy(
    t.stripe.refunds.all().filter(isInMarch),
    ({ status }) => status,
  );
  expect(Math.min(charges.length, refunds.length), 'enough to prove something').toBeGreaterThan(8);
  expect(failed).not.toHaveLength(0);
  const [paid, refunded] = [charges, refunds].map((each) => sum(each.map(({ amount }) => amount)));

  const report = await reportOf(t, '2026-03-01', '2026-03-31');
  expect(report).toMatchObject({
    orders: charges.length,
    paid,
    refunds: refunded,
    net: paid - refunded,
    fees: sum(charges.map((charge) => charge.balance_transaction.fee)),
    feesUnknown: 0,
  });
  expect(report.gross - report.discounts + report.shipping + report.tax).toBe(paid);

  const [days, states, items, lines] = await Promise.all(
    ['days', 'states', 'items', 'lines'].map((of) => fileOf(t, of, '2026-03-01', '2026-03-31')),
  );
  expect(cents(days, 'Net')).toBe(report.net);
  expect(cents(states, 'Net sales without tax') + cents(states, 'Tax kept')).toBe(report.net);
  expect([cents(items, 'Gross'), cents(lines, 'Gross'), cents(lines, 'Discount')]).toEqual([
    report.gross,
    report.gross,
    report.discounts,
  ]);
  expect(lines).toHaveLength(2 * charges.length);
});

test('a refund counts on its own day, with its tax and its units, and a negative day can be added up', async () => {
  const t = await openTestShop();
  t.settings = { ...t.settings, salesTax: true };
  await t.shopper().buy(IDS.pin, { quantity: 2 }, living('CA'));
  await t
    .shopper()
    .post(`/api/products/${IDS.hoodie}/waitlist`, { email: ZOE.email, size: 'S', color: 'Black' });
  t.wait(24 * 60);
  const lines = [{ line: 0, quantity: 1 }];
  await t.staff().post('/api/admin/orders/100001/refunds', {
    id: 'refund-one',
    lines,
    withShipping: false,
    withFee: false,
    restock: true,
  });

  const [first, second] = [await reportOf(t, '2026-03-02'), await reportOf(t, '2026-03-03')];
  const itemIn = ({ items }, sku) => items.find((item) => item.sku === sku);
  expect(first).toMatchObject({
    net: 10_800,
    states: [{ state: 'CA', sales: 10_000, collected: 800, repaid: 0 }],
  });
  expect(second).toMatchObject({
    net: -5400,
    states: [{ state: 'CA', sales: -5000, collected: 0, repaid: 400 }],
  });
  expect([itemIn(first, 'PIN'), itemIn(second, 'PIN'), itemIn(second, 'H-BLK-S')]).toMatchObject([
    { sold: 2, returned: 0, left: 9 },
    { sold: 0, returned: 1, left: 9 },
    { left: 0, waiting: 1 },
  ]);
  expect(await fileOf(t, 'days', '2026-03-03')).toMatchObject([{ Net: '-54' }]);
});

test('a dispute comes off, with its fee, on the day that Stripe took the money, and a transfer has no fee', async () => {
  const t = await openTestShop();
  const { paymentId } = await placeOrder(t, IDS.belt, {}, '4000000000000259');
  await t.stripe.webhooks.settled();
  t.wait(24 * 60);
  await moveDispute(t.stripe, paymentId, 'lost');
  await sendQuote(t.staff());
  await t.staff().post('/api/admin/quotes/1001/transfer', { ...ZOE, revision: 2 });

  const { paid, ...report } = await reportOf(t, '2026-03-03');
  expect(report).toMatchObject({ chargebacks: 0, outsideStripe: paid, net: paid, fees: 0, feesUnknown: 0 });
  expect(await reportOf(t, '2026-03-02', '2026-03-02')).toMatchObject({
    chargebacks: 5001,
    net: 0,
    fees: 175 + 1500,
  });
});

test('a fee that Stripe does not have yet, or will not tell, is said to be missing and is learnt later', async () => {
  const t = await openTestShop();
  const intent = t.stripe.intents.get((await placeOrder(t, IDS.belt)).paymentId);
  t.stripe.intents.save({ ...intent, latest_charge: { ...intent.latest_charge, balance_transaction: null } });
  expect(await reportOf(t, '2026-03-02')).toMatchObject({ net: 5001, fees: 0, feesUnknown: 1 });

  t.stripe.intents.save(intent);
  t.intercept = (request, proceed) => (isStripe(request) ? failure() : proceed(request));
  expect(await reportOf(t, '2026-03-02')).toMatchObject({ net: 5001, feesUnknown: 1 });
  t.intercept = (request, proceed) => proceed(request);
  await t.runHousekeeping();
  t.calls.length = 0;
  expect(await reportOf(t, '2026-03-02')).toMatchObject({ fees: 175, feesUnknown: 0 });
  expect(t.calls.filter(isStripe)).toEqual([]);
});

test.each([
  ['from=2026-03-31&to=2026-03-01', 'To must not be before the first day.'],
  ['from=2026-02-30&to=2026-03-01', 'From must be a day of the calendar, written like 2026-03-01.'],
  ['from=2026-03-01&to=3/31/2026', 'To must be a day of the calendar, written like 2026-03-01.'],
  ['from=2026-03-01', expect.stringMatching(/^To /)],
])('%s is refused in words', async (query, message) => {
  const staff = (await openTestShop()).staff();
  for (const path of ['report', 'report.csv'])
    expect(await staff.call('GET', `/api/admin/${path}?${query}`)).toMatchObject({
      status: 400,
      body: { message },
    });
});

test('with 30,000 orders, a month takes at most 50 storage calls, and an order by its number at most 5', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await listPastOrders(t.shop().store, {
    orders: 30_000,
    perMonth: 2500,
    until: t.now,
    timeZone: t.settings.timeZone,
  });
  async function callsFor(path) {
    await t.settled();
    t.calls.length = 0;
    const answer = await t.staff().get(`/api/admin/${path}`);
    return { answer, calls: t.calls.filter(({ isStorage }) => isStorage).length };
  }

  const month = await callsFor('report?from=2026-01-01&to=2026-01-31');
  expect(month.answer.orders).toBeGreaterThan(2500);
  expect(month.calls).toBeLessThanOrEqual(50);
  for (const [search, found] of [
    ['100007', 1],
    ['ps-100007', 1],
    ['%23PS 129999', 1],
    ['PS-999999', 0],
  ]) {
    const { answer, calls } = await callsFor(`orders?search=${search}`);
    expect(answer.rows).toHaveLength(found);
    expect(calls).toBeLessThanOrEqual(5);
  }
});
