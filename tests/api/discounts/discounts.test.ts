import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { retryOn503 } from '../../support/shopper.ts';
import { TEN_OFF } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const create = (t, terms) => t.staff().post('/api/admin/codes', { ...TEN_OFF, ...terms });
const apply = (shopper, code = ' Ten-Off ') => shopper.call('PUT', '/api/bag/code', { code });

async function withCode(t, productId = IDS.tee, options = {}) {
  const shopper = t.shopper();
  await shopper.add(productId, options);
  return { ...shopper, applied: await apply(shopper) };
}

test.each([
  [{ kind: 'percent', percent: 10 }, 2398],
  [{ kind: 'amount', amount: 500 }, 2098],
  [{ kind: 'amount', amount: 9000 }, 599],
  [{ kind: 'shipping' }, 1999],
])('a code that gives %j is charged as shown, in any letter case', async (gives, total) => {
  const t = await openTestShop();
  await create(t, { gives });
  const shopper = await withCode(t);
  const checkout = (await shopper.checkOut()).body;
  await shopper.pressPay(checkout);
  await shopper.pay(checkout);
  expect(await t.orders()).toMatchObject([
    { discountCode: 'TEN-OFF', totals: { total }, payment: { amount: total }, flags: [] },
  ]);
  expect((await shopper.get('/api/bag')).code).toBeNull();
});

test.each([
  [{ code: 'OTHER' }, 'We do not know the code TEN-OFF.'],
  [{ minimum: 5000 }, 'TEN-OFF needs $50.00 or more in the bag.'],
  [{ endsAt: '2026-03-02T11:01' }, 'TEN-OFF has ended.'],
  [{ active: false }, 'TEN-OFF has ended.'],
  [{ startsAt: '2026-03-03T09:00' }, 'TEN-OFF starts on Mar 3, 2026, 9:00'],
])('a code with %j is refused with a plain reason', async (terms, reason) => {
  const t = await openTestShop();
  await create(t, terms);
  t.wait(1);
  expect((await withCode(t)).applied).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining(reason) },
  });
});

test('twenty shoppers race for a code with five uses, and five get it', async () => {
  const t = await openTestShop();
  await create(t, { uses: 5 });
  const shoppers = await Promise.all(Array.from({ length: 20 }, () => withCode(t)));
  const answers = await Promise.all(shoppers.map((shopper) => retryOn503(shopper.bareCall)));
  expect(answers.filter(({ body }) => body.code === 'code_refused')).toHaveLength(15);
  for (const { body } of answers.filter(({ status }) => status === 200)) await shoppers[0].pay(body);
  expect((await t.orders()).map(({ totals }) => totals.discount)).toEqual(Array(5).fill(200));
  expect(await t.staff().get('/api/admin/codes')).toMatchObject([{ used: 5 }]);
  expect((await withCode(t)).applied.body.message).toBe('TEN-OFF has been used up.');
});

test('a use is released with its hold, once the payment is cancelled', async () => {
  const t = await openTestShop();
  await create(t, { uses: 1 });
  const [slow, quick] = [await withCode(t), await withCode(t, IDS.cap)];
  const lapsed = (await slow.bareCall()).body;
  expect((await quick.checkOut()).body.message).toContain('in other checkouts');
  t.wait(10);
  expect((await quick.checkOut()).body.totals.discount).toBe(500);
  expect((await slow.pay(lapsed)).status).toBe('canceled');
  await slow.call('DELETE', '/api/bag/code');
  expect((await slow.checkOut()).body.totals.discount).toBe(0);
});

test('with tax on, it follows the address, is shown before paying, and reaches mail, refunds and the export', async () => {
  const t = await openTestShop();
  t.settings = { ...t.settings, salesTax: true };
  await create(t, {});
  const shopper = await withCode(t, IDS.pin, { quantity: 2 });
  const checkout = (await shopper.checkOut()).body;
  const inIdaho = { ...ZOE, address: { ...ZOE.address, state: 'ID', postalCode: '83702' } };
  for (const [customer, tax] of [
    [inIdaho, 720],
    [ZOE, 0],
    [inIdaho, 720],
    [inIdaho, 720],
  ]) {
    expect((await shopper.pressPay(checkout, customer)).body.totals).toMatchObject({
      tax,
      total: 9000 + tax,
    });
  }
  expect(t.calls.filter(({ url }) => url.includes('/tax/'))).toHaveLength(2);
  await shopper.pay(checkout);

  const [{ serial, ...order }] = await t.orders();
  expect(order).toMatchObject({ payment: { amount: 9720 }, flags: [] });
  const refund = {
    id: 'refund-one',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: true,
    restock: true,
  };
  await t.staff().post(`/api/admin/orders/${serial}/refunds`, refund);
  const mail = (await t.mailTo(ZOE.email)).map(({ text }) => text).join();
  expect(mail).toMatch(/Tax: \$7\.20.*refunded \$48\.60, including \$3\.60 of tax/s);
  expect(await t.staff().get('/api/admin/orders.csv')).toContain('"7.20","97.20"');
});

test('tax on the shipping is refunded with the shipping, not with the goods', async () => {
  const t = await openTestShop();
  t.settings = { ...t.settings, salesTax: true };
  const shopper = t.shopper();
  await shopper.post('/api/cart', { productId: IDS.pin });
  const checkout = (await shopper.checkOut()).body;
  const inNewYork = { ...ZOE, address: { ...ZOE.address, state: 'NY', postalCode: '10001' } };
  const { totals } = (await shopper.pressPay(checkout, inNewYork)).body;
  expect(totals).toMatchObject({ subtotal: 5000, shipping: 599, tax: 448, shippingTax: 48, total: 6047 });
  await shopper.pay(checkout);

  const path = `/api/admin/orders/${(await t.orders())[0].serial}`;
  await t.staff().post(`${path}/ship`, SHIPMENT);
  const refund = (json) => t.staff().post(`${path}/refunds`, { withFee: false, restock: false, ...json });
  await refund({ id: 'the-goods', lines: [{ line: 0, quantity: 1 }], withShipping: false });
  await refund({ id: 'the-shipping', lines: [], withShipping: true });
  expect((await t.orders())[0].refunds).toMatchObject([
    { amount: 5400, tax: 400 },
    { amount: 647, tax: 48 },
  ]);
});

test('a code that is used up, or would already have ended, is not "created"', async () => {
  const t = await openTestShop();
  await create(t, { uses: 1 });
  const shopper = await withCode(t);
  await shopper.pay((await shopper.bareCall()).body);
  expect((await create(t, { uses: 1 })).body.message).toContain('There is already a code TEN-OFF');
  expect((await create(t, { code: 'LATE', endsAt: '2026-03-01T00:00' })).body.fields).toEqual({
    endsAt: 'is in the past',
  });
});
