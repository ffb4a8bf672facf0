import { expect, test } from 'vitest';
import { DECLINED_CARD, NEW_YORK, TORONTO, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { isStripe } from '../../support/network.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const BY_EXPRESS = { ...ZOE, address: NEW_YORK, rate: 'express' };
const statuses = (t) => t.stripe.intents.all().map(({ status }) => status);

async function withBag(t, productId = IDS.cap) {
  const shopper = t.shopper();
  succeeded(await shopper.add(productId));
  return shopper;
}

function orderIn({ metadata }) {
  const pieces = Object.entries(metadata).filter(([key]) => key.startsWith('order_'));
  return JSON.parse(pieces.map(([, piece]) => piece).join(''));
}

test('opening checkout holds the stock without Stripe, and a hold with no press lapses without it too', async () => {
  const t = await openTestShop();
  const checkout = succeeded(await (await withBag(t, IDS.coat)).checkOut());
  expect(checkout).not.toHaveProperty('clientSecret');
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 1 });
  t.wait(11);
  await t.runHousekeeping();
  expect((await t.stored('stock')).stock.holds).toEqual([]);
  // Housekeeping tries the key by listing one payment.
  expect(t.calls.filter(isStripe).filter(({ url }) => !url.endsWith('?limit=1'))).toEqual([]);
});

test('the same details get the same payment: at once, after a lost reply and after a decline', async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const press = async () => succeeded(await retryOn503(() => shopper.pressPay({})));
  const answers = await Promise.all([press(), press(), press()]);
  await shopper.pay(answers[0], { card: DECLINED_CARD });
  answers.push(await press());
  expect(new Set(answers.map(({ clientSecret }) => clientSecret)).size).toBe(1);
  expect(statuses(t)).toEqual(['requires_payment_method']);
});

test("a second tab's details cancel the first tab's payment, and never change it", async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const first = succeeded(await shopper.pressPay({}));
  const second = succeeded(await shopper.pressPay({}, BY_EXPRESS));
  expect((await shopper.pay(first)).status).toBe('canceled');
  expect((await shopper.confirm(first)).body.code).toBe('not_paid');

  const again = succeeded(await shopper.pressPay({}));
  for (const payment of [second, again]) await shopper.pay(payment);
  expect(t.stripe.intents.all()).toMatchObject([
    { amount: 5598, status: 'canceled' },
    { amount: 6498, status: 'canceled' },
    { amount: 5598, status: 'succeeded' },
  ]);
  expect(await t.orders()).toMatchObject([{ customer: ZOE, totals: { total: 5598 }, flags: [] }]);
});

test('of tabs that press at once and then all pay, one is charged, for its own details', async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const abroad = { ...ZOE, address: { ...TORONTO, postalCode: 'M5V 2T6' } };
  const tabs = [ZOE, BY_EXPRESS, abroad, { ...ZOE, name: 'Kay' }];
  const payments = await Promise.all(
    tabs.map((tab) => retryOn503(() => shopper.pressPay({}, tab)).then(succeeded)),
  );
  const outcomes = await Promise.all(payments.map((payment) => shopper.pay(payment)));

  expect(statuses(t).filter((status) => status === 'succeeded')).toHaveLength(1);
  const winner = outcomes.findIndex(({ status }) => status === 'succeeded');
  const { rate, ...customer } = tabs[winner];
  expect(await t.orders()).toMatchObject([{ customer, totals: payments[winner].totals, flags: [] }]);
});

test('a payment that Stripe has cancelled is replaced, under the same hold', async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const first = succeeded(await shopper.pressPay({}));
  await t.shop().payments.cancel(first.paymentIntentId);
  t.wait(4);
  expect((await shopper.pressPay({})).body.holdSecondsLeft).toBe(360);
  expect(statuses(t)).toEqual(['canceled', 'requires_payment_method']);
});

test('no payment is made for a total or for items that were not on the screen', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.hoodie, { size: 'M', color: 'Black' });
  const shown = succeeded(await shopper.checkOut());
  expect(await shopper.pressPay(shown, { ...BY_EXPRESS, seenTotal: shown.totals.total })).toMatchObject({
    status: 409,
    body: { code: 'total_changed', totals: { shipping: 1499 } },
  });

  await shopper.call('DELETE', '/api/cart');
  await shopper.add(IDS.hoodie, { size: 'L', color: 'Black' });
  expect((await shopper.pressPay(shown, { ...ZOE, seenTotal: shown.totals.total })).body.code).toBe(
    'bag_changed',
  );
  expect(statuses(t)).toEqual([]);
});

test('a ZIP code of another state is queried until the shopper confirms it', async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const details = {
    ...ZOE,
    address: { line1: '1 Colfax Ave', city: 'Denver', state: 'MT', postalCode: '80202' },
  };
  expect(await shopper.pressPay({}, details)).toMatchObject({
    status: 409,
    body: { code: 'check_address', message: 'The ZIP code 80202 is in Colorado, not Montana.' },
  });
  expect(statuses(t)).toEqual([]);
  expect((await shopper.pressPay({}, { ...details, addressConfirmed: true })).status).toBe(200);
});

test.each([
  ['a limit per customer', (t) => void (t.products = fixtureProducts({ cap: { limitPerCustomer: 1 } }))],
  ['sales tax', (t) => void (t.settings = { ...t.settings, salesTax: true })],
  [
    'a once-a-customer code',
    async (t, shopper) => {
      const code = { code: 'ONCE', gives: { kind: 'percent', percent: 10 }, oncePerCustomer: true };
      succeeded(await t.staff().post('/api/admin/codes', code));
      succeeded(await shopper.call('PUT', '/api/bag/code', { code: 'ONCE' }));
    },
  ],
])('with %s, no payment begins without a buyer', async (_, arrange) => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  await arrange(t, shopper);
  expect(await shopper.bareCall()).toMatchObject({
    status: 400,
    body: { fields: { email: expect.any(String) } },
  });
  expect((await shopper.pressPay({}, { address: ZOE.address })).status).toBe(400);
  expect(statuses(t)).toEqual([]);
  expect((await shopper.pressPay({})).status).toBe(200);
});

test('otherwise a call with no details gets a client secret, and keeps the details of an earlier press', async () => {
  const t = await openTestShop();
  const shopper = await withBag(t);
  const bare = succeeded(await shopper.bareCall());
  expect(bare.clientSecret).toMatch(/^pi_.*_secret_/);
  expect((await shopper.bareCall()).body.clientSecret).toBe(bare.clientSecret);
  const { clientSecret, totals } = succeeded(await shopper.pressPay({}, BY_EXPRESS));
  expect((await shopper.bareCall()).body).toMatchObject({ clientSecret, totals });
});

test("a quote's payment is not given to another browser that has only its link", async () => {
  const t = await openTestShop();
  const { acceptance: quote } = await sendQuote(t.staff());
  const [buyer, other] = [t.shopper(), t.shopper()];
  for (const browser of [buyer, other]) succeeded(await browser.post('/api/quotes/accept', quote));
  succeeded(await buyer.pressPay({}, { ...ZOE, quote }));
  expect((await other.pressPay({}, { quote })).status).toBe(400);
});

test("Stripe has a copy of the order in the payment's metadata, even for the largest bag", async () => {
  const variants = Array.from({ length: 50 }, (_, n) => ({
    sku: `SHOE-${n}`,
    size: String(n + 1),
    stock: 1,
  }));
  const name = 'Café “Runner” 👟 with a rather long name, as some products have';
  const t = await openTestShop({
    products: fixtureProducts({ shoe: { name, limitPerOrder: 50, variants } }),
  });
  const shopper = t.shopper();
  for (const { size } of variants.slice(1)) succeeded(await shopper.add(IDS.shoe, { size }));
  await shopper.buy(IDS.shoe, { size: '1' }, { ...BY_EXPRESS, note: '🙂'.repeat(250) });

  const [order] = await t.orders();
  const { format, shop, site, ...copy } = orderIn(t.stripe.intents.all()[0]);
  expect(copy.lines).toHaveLength(50);
  expect(order).toMatchObject(copy);
  expect(copy).toMatchObject({ customer: order.customer, delivery: order.delivery, totals: order.totals });
});

test('entering a code at checkout never frees the held unit, even for a moment', async () => {
  const t = await openTestShop();
  succeeded(
    await t.staff().post('/api/admin/codes', { code: 'TEN', gives: { kind: 'percent', percent: 10 } }),
  );
  const shopper = t.shopper();
  await shopper.reachPayment(IDS.hoodie, { size: 'M', color: 'Navy' });
  succeeded(await shopper.call('PUT', '/api/bag/code', { code: 'TEN' }));
  const holdCounts = [];
  t.intercept = async (request, proceed) => {
    if (request.method === 'PUT' && request.url.endsWith('/stock'))
      holdCounts.push((await request.clone().json()).data.holds.length);
    return proceed(request);
  };
  expect(succeeded(await shopper.checkOut()).totals.discount).toBe(980);
  expect([holdCounts, statuses(t)]).toEqual([[1], ['canceled']]);
});
