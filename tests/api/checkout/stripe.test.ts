import { expect, test } from 'vitest';
import { GOOD_CARD } from '../../../tools/sandbox/stripe/cards.ts';
import { moveDispute } from '../../../tools/sandbox/stripe/refunds.ts';
import { signedEvent } from '../../../tools/sandbox/stripe/webhooks.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

const INQUIRY_CARD = '4000 0000 0000 1976';

function sendThin(t, type, id, secret = t.env.STRIPE_WEBHOOK_SECRET) {
  const text = JSON.stringify({
    id: 'evt_thin',
    object: 'v2.core.event',
    type: `v1.${type}`,
    related_object: { id },
  });
  return t.send(signedEvent(`${ORIGIN}/api/stripe/webhook`, text, secret));
}

function callStripe(t, path, body, key = 'key') {
  const headers = { Authorization: `Bearer ${t.env.STRIPE_SECRET_KEY}`, 'Idempotency-Key': key };
  return fetch(new URL(path, t.shop().config.stripe.apiUrl), { method: 'POST', headers, body });
}

test('thin events make the order and bring its refunds, and a wrong signature is logged', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  const id = checkout.paymentIntentId;
  await shopper.pay(checkout, { webhooks: 0 });
  expect((await sendThin(t, 'payment_intent.succeeded', id, 'whsec_wrong')).status).toBe(400);
  expect(t.logs().join()).toContain('webhook.signature');
  expect((await sendThin(t, 'payment_intent.succeeded', id)).status).toBe(200);
  expect(await t.orders()).toMatchObject([{ payment: { test: true } }]);

  for (const [index, type] of ['refund.created', 'charge.refunded'].entries()) {
    const refund = t.stripe.refunds.save({
      id: `re_${index}`,
      payment_intent: id,
      amount: 100,
      status: 'succeeded',
    });
    await sendThin(t, type, index === 0 ? refund.id : t.stripe.intents.get(id).latest_charge.id);
    expect((await t.orders())[0].refunds).toHaveLength(index + 1);
  }
});

test('an inquiry can be refunded until it becomes a chargeback, and a prevented dispute is not a won one', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 3 }, INQUIRY_CARD);
  expect((await order.refund()).body.refunds).toMatchObject([{ status: 'succeeded' }]);
  await moveDispute(t.stripe, order.paymentId, 'needs_response');
  expect((await order.refund({ id: 'refund-two' })).body.message).toBe(
    'A disputed payment cannot be refunded.',
  );

  await moveDispute(t.stripe, order.paymentId, 'prevented');
  expect((await order.read()).dispute.status).toBe('prevented');
  expect((await order.post('ship', SHIPMENT)).status).toBe(409);
  expect((await t.staff().get('/api/admin/orders')).rows).toMatchObject([{ net: 0 }]);
});

test('a paid payment that matches no checkout, and carries no copy of its order, is shown and mailed to staff, until it is refunded', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  for (const key of Object.keys(await t.stored('checkouts/'))) await t.blobs().delete(key);
  const intent = t.stripe.intents.get(checkout.paymentIntentId);
  t.stripe.intents.save({ ...intent, metadata: { ...intent.metadata, order_0: '' } });
  await shopper.pay(checkout, { webhooks: 2 });
  const strays = async () => (await t.staff().get('/api/admin/orders')).strayPayments;
  expect(await strays()).toMatchObject([{ id: checkout.paymentIntentId, amount: 5598 }]);
  expect(await t.mailTo(t.settings.contact.email)).toMatchObject([
    { subject: 'A payment of $55.98 has no order' },
  ]);

  await callStripe(t, '/v1/refunds', `payment_intent=${checkout.paymentIntentId}`);
  await t.stripe.webhooks.settled();
  expect(await strays()).toEqual([]);
});

test('a wrong key and a rate limit are each called what they are', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  t.faults.stripeBusy = true;
  expect((await shopper.pressPay({})).body.code).toBe('busy');
  t.faults.stripeBusy = false;
  t.env.STRIPE_SECRET_KEY = 'sk_test_wrong';
  expect((await shopper.pressPay({})).body).toMatchObject({
    code: 'not_configured',
    message: expect.stringContaining("does not accept the shop's key"),
  });
});

test('an error that Stripe keeps under its key does not stop the next press', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  const create = async () => (await callStripe(t, '/v1/payment_intents', 'amount=500&currency=usd')).status;
  t.faults.stripeFailsWrites = true;
  expect([await create(), (await shopper.pressPay({})).status]).toEqual([500, 503]);
  t.faults.stripeFailsWrites = false;
  expect([await create(), (await shopper.pressPay({})).status]).toEqual([500, 200]);
});

test('a payment that is processing keeps its units past the hold, and then becomes an order', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat, { quantity: 3 });
  const pay = (processing) => shopper.post('/__sandbox/pay', { ...checkout, card: GOOD_CARD, processing });
  await pay('begins');
  t.wait(20);
  await t.runHousekeeping();
  expect((await shopper.confirm(checkout)).body.code).toBe('busy');
  const rival = t.shopper();
  await rival.add(IDS.coat);
  expect((await rival.checkOut()).status).not.toBe(200);
  await pay('ends');
  expect(await t.orders()).toMatchObject([{ flags: [] }]);
});

test.each([
  [{ amount: 5597 }, "The amount of Elements (5597) does not match the PaymentIntent's (5598)."],
  [{ currency: 'eur' }, 'The currency of Elements'],
  [{ types: ['card'] }, 'The payment method types of Elements'],
])('the stand-in refuses a card form with %j', async (difference, message) => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const { clientSecret } = await shopper.reachPayment(IDS.cap);
  const form = { amount: 5598, currency: 'usd', types: ['card', 'link'], ...difference };
  expect(
    (await shopper.post('/__sandbox/confirm', { clientSecret, card: GOOD_CARD, form })).body.message,
  ).toContain(message);
  expect(await t.orders()).toEqual([]);
});

test('the stand-in refuses a tax calculation that it never made', async () => {
  const t = await openTestShop();
  const answer = await callStripe(
    t,
    '/v1/tax/transactions/create_from_calculation',
    'reference=1&calculation=taxcalc_1',
  );
  expect((await answer.json()).error.code).toBe('resource_missing');
});
