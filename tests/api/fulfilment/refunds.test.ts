import { expect, test } from 'vitest';
import { moveDispute, createRefund, settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const refunded = async (t) => (await t.state()).payments[0].refunded;
const shelf = async (t, sku) => (await t.count(sku)).shelf;

test('a refund with restock, double-clicked and then announced by Stripe, is one refund and one unit back', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat, { quantity: 2 });
  await order.post('ship', SHIPMENT);
  await Promise.all([order.refund(), order.refund()]);
  await t.stripe.webhooks.send('charge.refunded', { payment_intent: order.paymentId }, 2);

  expect([await refunded(t), await shelf(t, 'COAT')]).toEqual([10396, 2]);
  expect(await order.read()).toMatchObject({
    status: 'Shipped',
    refunds: [{ status: 'succeeded', fee: 2599 }],
  });
  expect(
    (await t.mailTo(ZOE.email)).filter(({ text }) =>
      text.includes('refunded $103.96, after a restocking fee of $25.99'),
    ),
  ).toHaveLength(1);
});

test('an order that never shipped is cancelled in full, with its shipping and without a fee', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  expect((await order.refund()).body.status).toBe('Cancelled');
  expect([await refunded(t), await shelf(t, 'CAP')]).toEqual([5598, 20]);
  expect((await order.refund({ id: 'refund-two' })).status).toBe(409);
  expect((await order.post('ship', SHIPMENT)).status).toBe(409);
  expect((await t.staff().get('/api/admin/orders')).rows).toMatchObject([{ net: 0 }]);
});

test('a faulty item comes back without the fee, with its shipping, and stays off the shelf', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  await order.post('ship', SHIPMENT);
  expect((await order.refund({ withFee: false, withShipping: true, restock: false })).body.status).toBe(
    'Refunded',
  );
  expect([await refunded(t), await shelf(t, 'CAP')]).toEqual([5598, 19]);
});

test('a refund asked for while Stripe is down is carried out once by housekeeping', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat);
  t.faults.stripeDown = true;
  expect((await order.refund()).status).toBe(503);
  expect((await order.post('ship', SHIPMENT)).status).toBe(409);
  t.faults.stripeDown = false;
  t.wait(5);
  await Promise.all([t.runHousekeeping(), t.runHousekeeping()]);
  expect([await refunded(t), await shelf(t, 'COAT'), (await order.read()).status]).toEqual([
    12995,
    3,
    'Cancelled',
  ]);
});

test('refunds made at Stripe show here, and a whole one ends the order', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat);
  for (const [amount, status] of [
    [1000, 'Processing'],
    [11995, 'Refunded'],
  ]) {
    createRefund(t.stripe, { payment_intent: order.paymentId, amount, metadata: {} });
    await t.stripe.webhooks.settled();
    expect((await order.read()).status).toBe(status);
  }
  expect(await order.shopper.get('/api/orders')).toMatchObject([{ refunded: 12995 }]);
});

test('a refund that fails later is flagged, and trying again does not restock twice', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat, {}, '4000 0000 0000 5126');
  await order.refund();
  await settleRefunds(t.stripe);
  expect(await order.read()).toMatchObject({ flags: ['refund_failed'], refunds: [{ status: 'failed' }] });
  expect((await t.staff().get('/api/admin/orders?filter=attention')).rows).toHaveLength(1);
  await order.refund({ id: 'refund-two' });
  expect([await refunded(t), await shelf(t, 'COAT')]).toEqual([12995, 3]);
});

test('a disputed order stands out, and cannot be shipped or refunded until the dispute is won', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat, {}, '4000 0000 0000 0259');
  expect((await t.staff().get('/api/admin/orders')).rows).toMatchObject([{ disputed: true }]);
  expect([(await order.post('ship', SHIPMENT)).status, (await order.refund()).status]).toEqual([409, 409]);
  await moveDispute(t.stripe, order.paymentId, 'won');
  expect((await order.post('ship', SHIPMENT)).status).toBe(200);
});

test('a refund priced before a colleague shipped the order is refused', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  const { version } = await order.read();
  await order.post('ship', SHIPMENT);
  expect((await order.refund({ version })).status).toBe(409);
  expect(await refunded(t)).toBe(0);
});

test('a unit that a failed refund put back cannot be exchanged as if the shopper had it', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', quantity: 2 }, '4000 0000 0000 5126');
  await order.refund();
  await settleRefunds(t.stripe);
  expect(
    (await order.post('exchanges', { id: 'exchange-one', line: 0, quantity: 2, sku: 'H-BLK-M' })).status,
  ).toBe(409);
});
