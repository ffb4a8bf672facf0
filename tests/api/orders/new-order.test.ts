import { expect, test } from 'vitest';
import { readRecord, reopen } from '../../releases/record.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure } from '../../support/network.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const TWO_COATS = [{ sku: 'COAT', quantity: 2 }];
const enter = (t, order) =>
  t.staff().post('/api/admin/orders', { id: 'new-order-one', lines: TWO_COATS, ...order });
const reportOf = (t) => t.staff().get('/api/admin/report?from=2026-03-02&to=2026-03-02');

test('a sale at a stall, sent twice at once and again later, is one order that is handed over and counts in the report', async () => {
  const t = await openTestShop({ env: { STRIPE_SECRET_KEY: '' } });
  const sale = { pay: 'in_person', lines: [{ sku: 'COAT', quantity: 2, unitPrice: 10_000 }], note: 'Cash' };
  const answers = await Promise.all([enter(t, sale), enter(t, sale)]);
  t.wait(20);
  await t.runHousekeeping();
  answers.push(await enter(t, sale));

  expect(answers.map(({ body }) => body.number)).toEqual(Array(3).fill('PS-100001'));
  for (const pay of ['in_person', 'link']) expect((await enter(t, { pay })).status).toBe(409);
  expect(await t.orders()).toMatchObject([
    {
      status: 'Delivered',
      flags: [],
      note: 'Cash',
      placedBy: 'Admin password',
      payment: { kind: 'in_person', amount: 20_000 },
    },
  ]);
  expect(await t.onHand('COAT')).toEqual({ shelf: 1, toShip: 0 });
  expect(await reportOf(t)).toMatchObject({
    orders: 1,
    net: 20_000,
    outsideStripe: 20_000,
    fees: 0,
    feesUnknown: 0,
  });
  expect(t.mail.caught()).toEqual([]);
});

test("it takes nothing that is in a shopper's checkout", async () => {
  const t = await openTestShop();
  await t.shopper().reachPayment(IDS.coat, { quantity: 2 });
  expect((await enter(t, { pay: 'in_person' })).body.code).toBe('in_other_bags');
  expect(await t.orders()).toEqual([]);
});

test('a gift is all discount, joins To ship, and can be cancelled', async () => {
  const t = await openTestShop();
  await enter(t, { pay: 'free', customer: ZOE, shipping: 599 });
  expect(await t.onHand('COAT')).toEqual({ shelf: 1, toShip: 2 });
  expect(await reportOf(t)).toMatchObject({ gross: 25_990, discounts: 25_990, net: 0 });
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);

  expect((await t.staff().post('/api/admin/orders/100001/cancel', { restock: true })).body.status).toBe(
    'Cancelled',
  );
  expect(await t.onHand('COAT')).toEqual({ shelf: 3, toShip: 0 });
});

test('a link is paid once, through the checkout, and makes an order like any from the shop', async () => {
  const t = await openTestShop();
  const asked = { pay: 'link', shipping: 500, buyer: { email: ZOE.email } };
  const { link } = (await enter(t, asked)).body;
  expect((await enter(t, asked)).body.link).toBe(link);
  expect((await enter(t, { ...asked, buyer: { email: 'other@example.com' } })).status).toBe(409);
  expect((await enter(t, { ...asked, id: 'new-order-two' })).body.link).not.toBe(link);
  expect((await t.mailTo(ZOE.email)).filter(({ text }) => text.includes(link))).toHaveLength(1);

  const buyer = t.shopper();
  const quote = { key: link.split('key=')[1], revision: 1 };
  const checkout = succeeded(await buyer.post('/api/quotes/accept', quote));
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 2 });
  await buyer.pressPay(checkout, { ...ZOE, quote });
  await buyer.pay(checkout);

  expect(await t.orders()).toMatchObject([
    { wholesale: null, shipBy: '2026-03-04', payment: { kind: 'card', amount: 26_490 } },
  ]);
  expect(await t.onHand('COAT')).toEqual({ shelf: 1, toShip: 2 });
  expect((await buyer.post('/api/quotes/accept', quote)).body.message).toBe('This order has been paid.');
  expect((await enter(t, { ...asked, id: 'new-order-three' })).body.message).toBe('Only 1 left of Coat.');
});

test.each(['stock', 'orders/100001', 'order-list/400'])(
  'a sale by staff that is cut off just after writing %s counts as sold, and housekeeping finishes it',
  async (key) => {
    const t = await openTestShop();
    const plain = t.intercept;
    t.intercept = async (request, proceed) => {
      const answer = await proceed(request);
      if (request.method === 'PUT' && request.url.endsWith(`/${key}`)) t.intercept = failure;
      return answer;
    };
    const sale = { pay: 'in_person', customer: ZOE };
    expect((await enter(t, sale)).status).toBe(503);
    await t.settled();
    t.intercept = plain;
    expect(await t.onHand('COAT')).toEqual({ shelf: 1, toShip: 2 });

    t.wait(5);
    await t.runHousekeeping();
    expect((await t.staff().get('/api/admin/orders')).rows).toMatchObject([{ name: ZOE.name, toShip: true }]);
    // One that left just before the cut goes again, under the same Message-ID.
    expect(new Set((await t.mailTo(ZOE.email)).map(({ messageId }) => messageId))).toEqual(
      new Set([expect.stringContaining('order-100001')]),
    );
    expect((await enter(t, sale)).body.number).toBe('PS-100001');
    expect(await t.onHand('COAT')).toEqual({ shelf: 1, toShip: 2 });
    expect(JSON.stringify(await t.stored('stock'))).not.toContain(ZOE.email);
    expect(await t.stored('checkouts/')).toEqual({});
  },
);

test("a sale by staff takes a lapsed checkout's units only after cancelling its payment", async () => {
  const t = await openTestShop();
  await t.shopper().reachPayment(IDS.coat, { quantity: 2 });
  t.wait(11);
  expect((await enter(t, { pay: 'in_person' })).status).toBe(200);
  expect((await t.state()).payments).toMatchObject([{ status: 'canceled' }]);
  expect(await t.orders()).toMatchObject([{ flags: [] }]);
  expect(await t.count('COAT')).toEqual({ shelf: 1, held: 0 });
});

test('a sale by staff gets a number of its own after the stock was lost', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.loseStockUnnoticed();
  for (let tries = 0; tries < 2; tries++)
    expect((await enter(t, { pay: 'in_person' })).body.number).toBe('PS-100002');
});

test('a sale by staff that is repeated after the stock was lost, or weeks later, is still one order', async () => {
  const t = await openTestShop();
  const sale = { pay: 'in_person', lines: [{ sku: 'COAT', quantity: 1 }] };
  await enter(t, { ...sale, id: 'an-earlier-sale' });
  await enter(t, sale);
  await t.loseStockUnnoticed();
  t.wait(60 * 24 * 60);
  await t.shopper().buy(IDS.cap);

  expect((await enter(t, sale)).body.number).toBe('PS-100002');
  expect((await enter(t, { ...sale, note: 'Other contents' })).status).toBe(409);
  expect(await t.orders()).toHaveLength(3);
});

test('a sale that staff made under release 2 is one order when it is repeated', async () => {
  const { t } = await reopen('2', await readRecord('2'));
  const { serial } = (await t.orders()).find(({ note }) => note === 'Cash');
  const sale = {
    id: 'at-the-stall',
    pay: 'in_person',
    lines: [{ sku: 'PS-006-BNE-S', quantity: 1 }],
    note: 'Cash',
  };
  expect((await enter(t, sale)).body.serial).toBe(serial);
});
