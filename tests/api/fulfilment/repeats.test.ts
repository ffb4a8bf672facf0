import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const BLACK_L = { size: 'L', color: 'Black' };
const put = (t, part, body) => t.staff().call('PUT', `/api/admin/orders/100001/${part}`, body);

test('a refund that Stripe has not taken is said to be queued, and its id cannot be used for another amount', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { ...BLACK_L, quantity: 2 });
  t.faults.stripeDown = true;
  expect(await order.refund({ lines: [{ line: 0, quantity: 2 }] })).toMatchObject({
    status: 503,
    body: { queued: true, message: expect.stringContaining('The refund of $196.00 is queued') },
  });
  expect((await put(t, 'note', { note: 'Saved all the same' })).status).toBe(200);

  t.faults.stripeDown = false;
  expect(await order.refund()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('already saved') },
  });
  await t.runHousekeeping();
  expect((await t.state()).payments).toMatchObject([{ refunded: 19600 }]);
});

test('an exchange whose stock cannot move yet is said to be queued, and its id cannot be used for another', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, BLACK_L);
  const exchange = (sku) => order.post('exchanges', { id: 'exchange-one', line: 0, quantity: 1, sku });
  t.intercept = (request, proceed) =>
    request.method === 'PUT' && request.url.endsWith('/stock')
      ? new Response(null, { status: 503 })
      : proceed(request);
  expect((await exchange('H-BLK-M')).body.message).toContain('The exchange for Hoodie (Black / M) is queued');

  t.intercept = (request, proceed) => proceed(request);
  expect((await exchange('H-NVY-M')).status).toBe(409);
  expect((await exchange('H-BLK-M')).body.lines).toMatchObject([{ sku: 'H-BLK-M' }]);
  expect((await exchange('H-NVY-M')).status).toBe(409);
});

test("a second editor is told of the first one's note, address or tracking, and a repeat is no conflict", async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  const { customer } = await order.read();
  const edits = [
    (note) => put(t, 'note', { note, was: '' }),
    (name) => put(t, 'customer', { ...ZOE, name, was: customer }),
    (trackingNumber) => order.post('ship', { ...SHIPMENT, trackingNumber, was: null }),
  ];
  for (const edit of edits) {
    expect([(await edit('First')).status, (await edit('First')).status]).toEqual([200, 200]);
    expect((await edit('Second')).body.message).toContain('Someone else has changed');
  }
  expect(JSON.stringify(await order.read())).not.toContain('Second');
});

/** Two hoodies are paid for when the shelf has one. */
async function shortOrder(t) {
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.hoodie, { ...BLACK_L, quantity: 2 });
  const stock = JSON.parse((await t.blobs().get('stock')).text);
  await t.overwrite(
    'stock',
    JSON.stringify({ ...stock, data: { ...stock.data, holds: [], shelf: { 'H-BLK-L': 1 } } }),
  );
  await shopper.pay(checkout);
  expect(await t.orders()).toMatchObject([{ flags: ['short_of_stock'] }]);
  return (action, body) => t.staff().post(`/api/admin/orders/100001/${action}`, body);
}
const refundOf = (id, quantity) => ({
  id,
  lines: [{ line: 0, quantity }],
  withShipping: false,
  withFee: false,
  restock: true,
});

test('cancelling an order that was short of stock puts back only what was taken', async () => {
  const t = await openTestShop();
  const post = await shortOrder(t);
  await post('refunds', refundOf('refund-one', 1));
  expect((await t.count('H-BLK-L')).shelf).toBe(0);
  await post('refunds', refundOf('refund-two', 1));
  expect((await t.count('H-BLK-L')).shelf).toBe(1);
});

test('exchanging the unit that the shelf lacked puts none back, and the rest can still go back', async () => {
  const t = await openTestShop();
  const post = await shortOrder(t);
  await post('exchanges', { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-BLK-M' });
  expect(await Promise.all(['H-BLK-L', 'H-BLK-M'].map(t.count))).toMatchObject([{ shelf: 0 }, { shelf: 1 }]);
  await post('refunds', refundOf('refund-one', 1));
  expect((await t.count('H-BLK-L')).shelf).toBe(1);
});

test('a refund whose key has a 500 under it is made after an hour, once', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  t.faults.stripeFailsWrites = true;
  expect((await order.refund()).body.queued).toBe(true);
  t.faults.stripeFailsWrites = false;
  await t.runHousekeeping();
  expect(t.stripe.refunds.all()).toEqual([]);
  t.wait(61);
  await Promise.all([t.runHousekeeping(), order.refund()]);
  expect(t.stripe.refunds.all()).toMatchObject([{ amount: 4999 }]);
});
