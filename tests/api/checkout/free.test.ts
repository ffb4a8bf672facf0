import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const COLLECTOR = { name: ZOE.name, email: ZOE.email, rate: 'pickup' };
const ALL_OFF = { kind: 'percent', percent: 100 };

async function withCode(t, productId, gives = ALL_OFF) {
  await t.staff().post('/api/admin/codes', { code: 'GIFT', gives });
  const shopper = t.shopper();
  await shopper.add(productId);
  succeeded(await shopper.call('PUT', '/api/bag/code', { code: 'GIFT' }));
  return { shopper, checkout: succeeded(await shopper.checkOut()) };
}

test.each([ALL_OFF, { kind: 'amount', amount: 5000 }, { kind: 'amount', amount: 4952 }])(
  '%j makes one order for nothing, without Stripe',
  async (gives) => {
    const t = await openTestShop();
    t.settings = { ...t.settings, salesTax: true };
    t.faults.stripeDown = true;
    const { shopper, checkout } = await withCode(t, IDS.belt, gives);
    expect(await t.count('BELT')).toEqual({ shelf: 10, held: 1 });
    expect((await shopper.bareCall()).status).toBe(400);

    await shopper.pressPay(checkout);
    const answers = await Promise.all([1, 2, 3].map(() => retryOn503(() => shopper.confirm(checkout))));
    expect(answers.map(({ body }) => `${body.number} ${body.total} ${body.paidBy}`)).toEqual(
      Array(3).fill('PS-100001 0.00 free'),
    );
    expect(await t.orders()).toMatchObject([{ flags: [], discountCode: 'GIFT', customer: ZOE }]);
    expect([await t.count('BELT'), await shopper.get('/api/cart')]).toEqual([{ shelf: 9, held: 0 }, []]);
    expect(await t.subjectsTo(t.settings.contact.email)).toEqual(['New order PS-100001, $0.00']);
  },
);

test('a pick-up makes an order free, and its card payment is cancelled first', async () => {
  const t = await openTestShop();
  const { shopper, checkout } = await withCode(t, IDS.cap);
  expect(checkout.totals.total).toBe(599);
  const byCard = succeeded(await shopper.pressPay(checkout));
  await shopper.pressPay(checkout, COLLECTOR);
  for (let press = 0; press < 2; press++)
    expect((await shopper.confirm(checkout)).body).toMatchObject({ number: 'PS-100001', total: '0.00' });
  expect(t.stripe.intents.get(byCard.paymentIntentId).status).toBe('canceled');
});

test('a card that another tab has paid with wins over the free pick-up', async () => {
  const t = await openTestShop();
  const { shopper, checkout } = await withCode(t, IDS.cap);
  await shopper.pressPay(checkout);
  await shopper.pay(checkout, { webhooks: 0 });
  expect((await shopper.pressPay(checkout, COLLECTOR)).body.code).toBe('already_paid');
  expect((await shopper.confirm(checkout)).body).toMatchObject({ total: '5.99', customer: ZOE });
});

test('express calls for a card after all, under the same hold, and cannot be had for nothing', async () => {
  const t = await openTestShop();
  const { shopper, checkout } = await withCode(t, IDS.belt);
  const free = succeeded(await shopper.pressPay(checkout)).paymentIntentId;
  const save = async () => succeeded(await shopper.pressPay(checkout, { ...ZOE, rate: 'express' }));
  const payment = await save();
  expect(await save()).toEqual(payment);
  for (const paymentIntentId of [free, free.replace(/^open(.*)_1$/, 'free$1_0')])
    expect((await shopper.confirm({ paymentIntentId })).body.code).toBe('not_paid');
  await shopper.pay(payment);
  expect(await t.orders()).toMatchObject([{ payment: { kind: 'card', amount: 1499 }, flags: [] }]);
});

test('an order for nothing is not placed without a buyer', async () => {
  const t = await openTestShop();
  const { shopper } = await withCode(t, IDS.belt);
  expect((await shopper.confirm(succeeded(await shopper.bareCall()))).body.code).toBe('not_paid');
  expect(await t.orders()).toEqual([]);
});

test('a free checkout that lapses gives its units back, and can no longer be placed', async () => {
  const t = await openTestShop();
  const { shopper, checkout } = await withCode(t, IDS.belt);
  await shopper.pressPay(checkout);
  t.wait(11);
  expect((await shopper.confirm(checkout)).body.code).toBe('not_paid');
  await t.runHousekeeping();
  expect((await t.stored('stock')).stock.holds).toEqual([]);
});

test('housekeeping finishes a free order that was cut off once it was placed', async () => {
  const t = await openTestShop();
  const { shopper, checkout } = await withCode(t, IDS.belt);
  await shopper.pressPay(checkout);
  t.intercept = (request, proceed) =>
    request.url.endsWith('/stock') && request.method === 'PUT'
      ? new Response(null, { status: 403 })
      : proceed(request);
  expect((await shopper.confirm(checkout)).status).toBe(503);
  t.intercept = (request, proceed) => proceed(request);
  t.wait(11);
  await t.runHousekeeping();
  expect(await t.orders()).toMatchObject([{ flags: [], totals: { total: 0 } }]);
});

test('a few cents without a code are refused, not rounded up or given away', async () => {
  const t = await openTestShop({ products: fixtureProducts({ pin: { price: '0.30' } }) });
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.pin);
  expect((await shopper.pressPay(checkout, COLLECTOR)).body.message).toContain('between $0.50 and');
});
