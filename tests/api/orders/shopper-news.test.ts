import { expect, test } from 'vitest';
import { openShop } from '../../../src/server/shop.ts';
import { settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { openTestShop } from '../../support/test-shop.ts';

const RIGHT = { ...ZOE, email: 'right@example.com' };
const correct = (t) => t.staff().call('PUT', '/api/admin/orders/100001/customer', RIGHT);
const lastMail = async (t, to = ZOE.email) => (await t.mailTo(to)).at(-1);

test('a refunded line is marked on the receipt, in the mail and in the export', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  await shopper.buy(IDS.pin);
  const refund = {
    id: 'refund-one',
    lines: [{ line: 1, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  await t.staff().post('/api/admin/orders/100001/refunds', refund);

  expect(await shopper.get('/api/orders')).toMatchObject([
    { lines: [{ refunded: 0 }, { sku: 'PIN', refunded: 1 }] },
  ]);
  expect((await lastMail(t)).text).toMatch(/REFUNDED\s+1 × Pin\n/);
  expect(await t.staff().get('/api/admin/orders.csv')).toContain('"1 × Pin [PIN]","Yes"');
});

test.each([
  ['shipped', (order) => order.post('ship', SHIPMENT), 'has shipped', '1Z999'],
  ['cancelled', (order) => order.refund(), 'is cancelled', '$55.98 of this has been refunded'],
])(
  'the corrected address of a %s order gets mail that says so, and the old one gets no more',
  async (_, act, state, text) => {
    const t = await openTestShop();
    t.faults.mailDown = true;
    await act(await placeOrder(t, IDS.cap));
    await t.settled();
    t.faults.mailDown = false;
    await correct(t);
    await t.settled();
    await t.runHousekeeping();

    expect(await t.mailTo(ZOE.email)).toEqual([]);
    expect(await t.mailTo(RIGHT.email)).toMatchObject([
      { subject: expect.stringContaining(state), text: expect.stringContaining(text) },
    ]);
    expect(await t.mailTo(t.settings.contact.email)).toHaveLength(1);
  },
);

test('a browser that found an order by the wrong address loses it when that is corrected', async () => {
  const t = await openTestShop();
  const { shopper } = await placeOrder(t, IDS.cap);
  const stranger = t.shopper();
  await t.settled();
  for (let tries = 0; tries < 2; tries++)
    await stranger.post('/api/account/find', { email: ZOE.email, id: 'finding-one' });
  expect((await t.mailTo(ZOE.email)).filter(({ text }) => text.includes('find='))).toHaveLength(1);
  const opening = { id: 'opening-one', key: (await lastMail(t)).text.match(/find=(\S+)/)[1] };
  await stranger.post('/api/account/open-link', opening);
  expect((await stranger.post('/api/account/open-link', opening)).body).toEqual({ found: 1 });
  expect(await stranger.get('/api/orders')).toHaveLength(1);

  await correct(t);
  expect(await stranger.get('/api/orders')).toEqual([]);
  expect(JSON.stringify(await stranger.get('/api/account'))).not.toContain(RIGHT.email);
  expect(await shopper.get('/api/orders')).toHaveLength(1);
});

test('a shopper is told when a refund fails later', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, {}, '4000 0000 0000 5126');
  await order.refund();
  await t.settled();
  await settleRefunds(t.stripe);
  expect((await lastMail(t)).subject).toContain('Your refund did not go through');
  expect(await order.shopper.get('/api/orders')).toMatchObject([{ refunded: 0, refundFailed: true }]);
});

test('the refund of a bank transfer speaks of no card, and restocks nothing that was made to order', async () => {
  const t = await openTestShop();
  const { path, acceptance } = await sendQuote(t.staff());
  const { order } = (await t.staff().post(`${path}/transfer`, { ...ZOE, revision: acceptance.revision }))
    .body;
  await t.settled();
  const refund = {
    id: 'refund-one',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  await t.staff().post('/api/admin/orders/100001/refunds', refund);
  expect((await lastMail(t)).text).toContain('It comes back by bank transfer');
  expect(await t.shopper().get(`/api/orders/${order.path.split('=')[1]}`)).toMatchObject({
    paidBy: 'transfer',
  });
  expect((await t.count('SHOE-7')).shelf).toBe(2);
});

test('Find my orders says so when mail is down', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  const { status, body } = await t.shopper().post('/api/account/find', { email: ZOE.email });
  expect([status, body.message]).toEqual([503, expect.stringContaining('We cannot send e-mail just now')]);
});

test.each([
  ['deploy-preview', 'https://preview.example'],
  ['production', 'https://shop.example'],
])('mail from a %s deploy links to %s', async (deployContext, siteUrl) => {
  const t = await openTestShop({ env: { URL: 'https://shop.example' } });
  expect(openShop({ ...t, deployContext, origin: 'https://preview.example' }).siteUrl).toBe(siteUrl);
});
