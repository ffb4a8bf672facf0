import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { indexQuote } from '../../../src/server/wholesale/quote-index.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { BUSINESS, OFFER, sendQuote, TEN_SHOES } from '../../support/sent-quote.ts';
import { openTestShop } from '../../support/test-shop.ts';

const request = (t, items, businessInfo = BUSINESS) =>
  t.shopper().post('/api/bulk-quote', { businessInfo, items, pricing: { total: 1 } });

async function reachPayment(buyer, acceptance) {
  const checkout = (await buyer.post('/api/quotes/accept', acceptance)).body;
  const save = () => buyer.pressPay(checkout, { ...ZOE, quote: acceptance });
  expect((await save()).status).toBe(200);
  return { checkout, save };
}

test('a request is priced by the server, stored once however often it is sent, and mailed to both sides', async () => {
  const t = await openTestShop();
  const business = {
    ...BUSINESS,
    phone: '',
    industry: '',
    shippingAddress: '',
    neededByDate: '2026-12-01',
    specialInstructions: '',
  };
  const items = [{ ...TEN_SHOES[0], productName: 'Free', totalQuantity: 99, unitPrice: 0.01 }];
  await Promise.all([request(t, items, business), request(t, items, business)]);

  expect(await t.staff().get('/api/admin/quotes')).toMatchObject([
    { number: 'PS-Q1001', company: '=1+1', units: 10, total: 24091 },
  ]);
  for (const to of [BUSINESS.email, t.settings.contact.email]) {
    expect(await t.mailTo(to)).toMatchObject([
      {
        text: expect.stringMatching(
          /6 × Shoe \(8\).*\$299\.90.*−\$74\.98.*\$15\.99.*\$240\.91.*December 1, 2026/s,
        ),
      },
    ]);
  }
});

test('one product can be asked for in several colours, and without one it gets the first', async () => {
  const t = await openTestShop();
  await request(t, [
    { productId: IDS.hoodie, quantities: { S: 5, M: 0 } },
    { productId: IDS.hoodie, color: 'Navy', quantities: { L: 5 } },
  ]);
  expect((await t.staff().get('/api/admin/quotes/1001')).lines.map(({ sku }) => sku)).toEqual([
    'H-BLK-S',
    'H-NVY-L',
  ]);
});

test.each([
  ['nine items', IDS.shoe, { 7: 9 }, 'below_minimum'],
  ['an unknown product', 999, { M: 10 }, 'unknown_variant'],
  ['a hidden product', IDS.draft, { 'One Size': 10 }, 'unknown_variant'],
  ['an unknown size', IDS.shoe, { XL: 10 }, 'unknown_variant'],
  ['half a shoe', IDS.shoe, { 7: 10.5 }, 'invalid_request'],
  ['a billion shoes', IDS.shoe, { 7: 1e9 }, 'invalid_request'],
])('a request for %s is refused', async (_, productId, quantities, code) => {
  const t = await openTestShop();
  expect(await request(t, [{ productId, quantities }])).toMatchObject({ status: 400, body: { code } });
  expect(await t.stored('quote')).toEqual({});
});

test('an adjusted quote is paid once and makes a wholesale order, leaving the stock and the bag alone', async () => {
  const t = await openTestShop();
  const { acceptance } = await sendQuote(t.staff(), {
    lines: [{ sku: 'SHOE-8', quantity: 16, unitPrice: 2500 }],
  });
  const buyer = t.shopper();
  await buyer.add(IDS.shoe, { size: '7' });
  const { checkout } = await reachPayment(buyer, acceptance);
  await buyer.pay(checkout, { webhooks: 3 });

  expect(await t.orders()).toMatchObject([
    { wholesale: { company: '=1+1' }, shipBy: '2026-04-01', payment: { amount: 40596 }, flags: [] },
  ]);
  expect(await t.count('SHOE-7')).toEqual({ shelf: 2, held: 0 });
  expect(await buyer.get('/api/cart')).toHaveLength(1);
  expect(await buyer.get(`/api/quotes/${acceptance.key}`)).toMatchObject({ state: 'paid' });
  expect((await buyer.post('/api/quotes/accept', acceptance)).body.message).toBe('This quote has been paid.');
});

test('a quote from the shelf needs the stock, and takes it', async () => {
  const t = await openTestShop();
  const short = await sendQuote(t.staff(), { fromShelf: true }, [
    { productId: IDS.pin, quantities: { 'One Size': 10 } },
  ]);
  await t.shopper().buy(IDS.pin);
  expect((await t.shopper().post('/api/quotes/accept', short.acceptance)).body.code).toBe('not_enough_stock');

  const { acceptance } = await sendQuote(t.staff(), { fromShelf: true }, [
    { productId: IDS.tee, quantities: { 'One Size': 30 } },
  ]);
  const buyer = t.shopper();
  await buyer.pay((await reachPayment(buyer, acceptance)).checkout);
  expect(await t.count('TEE')).toEqual({ shelf: 10, held: 0 });
});

test.each([
  [
    'revised',
    (t, path) =>
      t.staff().call('PUT', path, { ...OFFER, revision: 2, terms: { discountPercent: 5, shipping: 0 } }),
  ],
  ['declined', (t, path) => t.staff().post(`${path}/decline`, { revision: 2, note: '' })],
  ['paid by transfer', (t, path) => t.staff().post(`${path}/transfer`, { ...ZOE, revision: 2 })],
  ['expired', (t) => (t.wait(2), t.runHousekeeping())],
])('a quote that was %s cannot be paid from an old tab', async (_, change) => {
  const t = await openTestShop();
  const { path, acceptance } = await sendQuote(t.staff());
  t.now = Date.parse('2026-03-09T23:59:00-06:00');
  const buyer = t.shopper();
  const { checkout, save } = await reachPayment(buyer, acceptance);
  expect((await change(t, path)).status).toBe(200);
  expect((await save()).body.code).toBe('quote_changed');
  expect((await buyer.post('/api/quotes/accept', acceptance)).status).toBe(409);
  expect((await buyer.pay(checkout)).status).toBe('canceled');
});

test('staff cannot revise a quote whose payment has just gone through', async () => {
  const t = await openTestShop();
  const { path, acceptance } = await sendQuote(t.staff());
  const buyer = t.shopper();
  await buyer.pay((await reachPayment(buyer, acceptance)).checkout, { webhooks: 0 });
  expect((await t.staff().call('PUT', path, { ...OFFER, revision: 2 })).body.code).toBe('already_paid');
  expect(await t.orders()).toHaveLength(1);
});

test('a bank transfer, marked twice, makes one order and its refund is only recorded', async () => {
  const t = await openTestShop();
  const { path } = await sendQuote(t.staff());
  const mark = () => t.staff().post(`${path}/transfer`, { ...ZOE, revision: 2 });
  await Promise.all([mark(), mark()]);
  const orders = await t.orders();
  expect(orders).toMatchObject([{ customer: ZOE, payment: { amount: 24091 }, flags: [] }]);

  const lines = [{ line: 0, quantity: 4 }];
  const refund = { id: 'refund-one', lines, withShipping: false, withFee: false, restock: false };
  expect(
    (await t.staff().post(`/api/admin/orders/${orders[0].serial}/refunds`, refund)).body.refunds,
  ).toMatchObject([{ amount: 8997, status: 'succeeded' }]);
  expect((await t.state()).payments).toEqual([]);
});

test("a quote's link cannot be guessed, and shows no draft", async () => {
  const t = await openTestShop();
  const { acceptance } = await sendQuote(t.staff(), { send: false });
  expect((await t.shopper().call('GET', `/api/quotes/1001-${'0'.repeat(32)}`)).status).toBe(404);
  expect(await t.shopper().get(`/api/quotes/${acceptance.key}`)).toMatchObject({
    state: 'requested',
    offer: null,
  });
});

test('a quote whose sending was cut off is mailed by housekeeping', async () => {
  const t = await openTestShop();
  await request(t, TEN_SHOES);
  const plain = t.intercept;
  t.intercept = (call, proceed) =>
    call.url.endsWith('mail/quote-1001-2') ? new Response(null, { status: 500 }) : proceed(call);
  expect((await t.staff().call('PUT', '/api/admin/quotes/1001', OFFER)).status).toBe(503);
  t.intercept = plain;
  await t.runHousekeeping();
  expect((await t.mailTo(BUSINESS.email)).filter(({ subject }) => subject.endsWith('is ready'))).toHaveLength(
    1,
  );
});

test('with sales tax on, a quote says that tax is added, and once paid shows what was charged', async () => {
  const t = await openTestShop({ settings: { ...settings, salesTax: true } });
  const { acceptance } = await sendQuote(t.staff());
  const buyer = t.shopper();
  const read = () => buyer.get(`/api/quotes/${acceptance.key}`);
  expect(await read()).toMatchObject({ addsTax: true, offer: { totals: { tax: 0 } } });
  const checkout = (await buyer.post('/api/quotes/accept', acceptance)).body;
  const address = { line1: '1 Main St', city: 'Denver', state: 'CO', postalCode: '80202' };
  const { totals } = (await buyer.pressPay(checkout, { ...ZOE, address, quote: acceptance })).body;
  await buyer.pay(checkout);
  expect(totals.tax).toBeGreaterThan(0);
  expect(await read()).toMatchObject({
    addsTax: false,
    offer: { totals: { tax: totals.tax, total: totals.total } },
  });
});

test('quotes are listed a hundred at a time', async () => {
  const t = await openTestShop();
  await request(t, TEN_SHOES);
  const [first] = Object.values(await t.stored('quotes/'));
  const lastSerial = first.serial + 101;
  for (let serial = first.serial + 1; serial <= lastSerial; serial++)
    await indexQuote(t.shop(), { ...first, serial });
  await t.shop().store.update(documents.quoteNumbers, (numbers) => ({ ...numbers, lastSerial }));
  const page = await t.staff().get('/api/admin/quotes');
  const rest = await t.staff().get(`/api/admin/quotes?before=${page.at(-1).serial}`);
  expect([page.length, rest.map(({ serial }) => serial)]).toEqual([100, [first.serial + 1, first.serial]]);
});
