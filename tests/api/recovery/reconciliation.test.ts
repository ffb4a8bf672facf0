import { expect, test } from 'vitest';
import { reconcileRecent } from '../../../src/server/recovery/reconcile.ts';
import { createRefund, openDispute } from '../../../tools/sandbox/stripe/refunds.ts';
import { openWatchedShop, toldOwner } from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { buyer, expectAgreement } from './books.ts';

const withoutWebhooks = (t) => ({ ...t.stripe, webhooks: { send: async () => undefined } });
const refundAtStripe = (t, payment_intent, amount) =>
  createRefund(withoutWebhooks(t), { payment_intent, amount, metadata: {} });

async function nextNight(t) {
  t.wait(24 * 60);
  await t.runHousekeeping();
  await t.settled();
}

test('the night rebuilds a missing order and records a missing refund, and tells the owner once', async () => {
  const t = await openWatchedShop();
  const order = await placeOrder(t, IDS.cap);
  refundAtStripe(t, order.paymentId, 700);
  await t.shopper().buy(IDS.cap, {}, buyer('ben'));
  await t.settled();
  await t.blobs().delete('orders/100002');
  await nextNight(t);
  await nextNight(t);

  await expectAgreement(t);
  expect(await t.count('CAP')).toEqual({ shelf: 18, held: 0 });
  expect(await toldOwner(t)).toEqual(['Records that were missing are back from Stripe']);
  expect((await t.mailTo(t.settings.contact.email)).at(-1).text).toMatch(
    /PS-100001: a refund of \$7.00[^]*PS-100002: a payment/,
  );
});

test.each([
  [0, []],
  [6, ['Records that were missing are back from Stripe']],
])(
  'a sale that the night meets %i minutes after its payment, with no webhook yet, is told as %j',
  async (minutes, told) => {
    const t = await openWatchedShop();
    t.wait(24 * 60);
    const ben = t.shopper();
    await ben.pay(await ben.reachPayment(IDS.cap, {}, buyer('ben')), { webhooks: 0 });
    t.wait(minutes);
    await reconcileRecent(t.shop());
    await t.settled();

    await expectAgreement(t);
    expect((await toldOwner(t)).filter((subject) => subject.includes('missing'))).toEqual(told);
  },
);

test('a refund that staff make during the night is not told as a missing one', async () => {
  const t = await openWatchedShop();
  const order = await placeOrder(t, IDS.cap);
  succeeded(await order.post('refunds', { id: 'refund-one', amount: 100 }));
  await t.settled();
  const shop = t.shop();
  async function disputeOf(id) {
    succeeded(await order.post('refunds', { id: 'refund-two', amount: 200 }));
    return shop.payments.disputeOf(id);
  }
  await reconcileRecent({ ...shop, payments: { ...shop.payments, disputeOf } });
  await t.settled();

  expect(t.stripe.refunds.all()).toHaveLength(2);
  expect(await toldOwner(t)).toEqual([]);
});

test('a payment whose checkout is lost gets its order from Stripe, and no second one if it had one', async () => {
  const t = await openWatchedShop();
  t.intercept = (request, proceed) =>
    request.method === 'POST' && /payment_intents\/pi_\w+$/.test(request.url) ? failure() : proceed(request);
  await t.shopper().buy(IDS.cap, {}, buyer('ana'));
  const ben = t.shopper();
  await ben.pay(await ben.reachPayment(IDS.cap, {}, buyer('ben')), { webhooks: 0 });
  await t.settled();
  t.intercept = (request, proceed) => proceed(request);
  for (const key of Object.keys(await t.stored('checkouts/'))) await t.blobs().delete(key);
  await nextNight(t);

  expect((await t.orders()).map(({ customer }) => customer.name)).toEqual(['ana', 'ben']);
  expect(await t.count('CAP')).toEqual({ shelf: 18, held: 0 });
  expect(t.stripe.intents.all().map(({ description }) => description)).toEqual([
    'Order PS-100001',
    'Order PS-100002',
  ]);
});

test('the payments of another shop on the same Stripe account become no orders here', async () => {
  const t = await openWatchedShop();
  const other = await openTestShop({
    settings: { ...t.settings, name: 'Other' },
    env: { URL: 'http://other.test' },
  });
  await other.shopper().buy(IDS.cap);
  t.stripe.intents.save(other.stripe.intents.all()[0]);
  await nextNight(t);
  expect(await t.orders()).toEqual([]);
});

test('a refund is not sent while Stripe has one that the order did not show', async () => {
  const t = await openWatchedShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  refundAtStripe(t, order.paymentId, 4999);

  const { body } = await order.refund();
  expect(body.refunds).toMatchObject([{ status: 'failed' }, { status: 'succeeded', amount: 4999 }]);
  expect(JSON.stringify(body.history)).toContain('was not sent');
  expect(t.stripe.refunds.all()).toHaveLength(1);
  succeeded(await order.post('refunds', { id: 'refund-two', amount: 100 }));
  await expectAgreement(t);
});

test.each([
  ['its webhook', (t, id) => openDispute(t.stripe, id)],
  ['the night', (t, id) => openDispute(withoutWebhooks(t), id)],
])(
  'a dispute that %s finds is mailed to the owner once, with its evidence staged and not submitted',
  async (_, open) => {
    const t = await openWatchedShop();
    const order = await placeOrder(t, IDS.cap);
    succeeded(await order.post('ship', SHIPMENT));
    await open(t, order.paymentId);
    await t.settled();
    await nextNight(t);

    const [dispute] = t.stripe.disputes.all();
    expect(dispute).toMatchObject({
      status: 'needs_response',
      evidence: {
        customer_name: ZOE.name,
        shipping_carrier: 'UPS',
        shipping_tracking_number: '1Z999',
        shipping_date: '2026-03-02',
      },
    });
    expect(await toldOwner(t)).toEqual(['PS-100001 is disputed']);
    expect((await t.mailTo(t.settings.contact.email)).at(-1).text).toMatch(
      new RegExp(
        `Reason: product not received\nAnswer by: Monday, March 16[^]*dashboard.stripe.com/test/disputes/${dispute.id}`,
      ),
    );
  },
);
