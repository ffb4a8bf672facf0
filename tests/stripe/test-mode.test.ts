// Against the stand-in in `npm test`, and against Stripe's own test mode in `npm run test:stripe`.
import Stripe from 'stripe';
import { expect, test, vi } from 'vitest';
import { SANDBOX_KEYS } from '../../tools/sandbox/stand-ins.ts';
import { signedEvent } from '../../tools/sandbox/stripe/webhooks.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { SHIPMENT } from '../support/placed-order.ts';
import { succeeded } from '../support/shopper.ts';
import { openTestShop, ORIGIN } from '../support/test-shop.ts';

const KEY = process.env.STRIPE_TEST_MODE_KEY;
const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: KEY ? 2000 : 20 });

async function atCheckout(quantity = 1) {
  const t = await openTestShop({
    onLocalServers: true,
    env: KEY ? { STRIPE_SECRET_KEY: KEY, STRIPE_API_URL: '' } : {},
  });
  const standIn = URL.parse(t.env.STRIPE_API_URL);
  const stripe = new Stripe(
    t.env.STRIPE_SECRET_KEY,
    standIn && { host: standIn.hostname, port: standIn.port, protocol: 'http' },
  );
  const shopper = t.shopper();
  const { paymentIntentId: id } = await shopper.reachPayment(IDS.cap, { quantity });
  const path = async () => `/api/admin/orders/${(await t.orders())[0].serial}`;

  return {
    t,
    stripe,
    id,
    pay: (payment_method) => stripe.paymentIntents.confirm(id, { payment_method }),
    act: async (action, body) => t.staff().post(`${await path()}/${action}`, body),
    /** Stripe cannot call this shop, so its event is fetched and handed over. */
    async hear(type) {
      const event = await eventually(async () => {
        const { data } = await stripe.events.list({ type, limit: 20 });
        const found = data.find(({ data: { object } }) => [object.id, object.payment_intent].includes(id));
        expect(found, type).toBeDefined();
        return found;
      });
      const url = `${ORIGIN}/api/stripe/webhook`;
      expect(
        (await t.send(signedEvent(url, JSON.stringify(event), SANDBOX_KEYS.STRIPE_WEBHOOK_SECRET))).status,
      ).toBe(200);
      await t.settled();
    },
  };
}

test('a declined card makes no order, and the next makes one, for what was charged', async () => {
  const { t, pay, hear } = await atCheckout();
  await expect(pay('pm_card_chargeDeclined')).rejects.toMatchObject({ code: 'card_declined' });
  await hear('payment_intent.payment_failed');
  expect(await t.orders()).toEqual([]);

  const { amount_received } = await pay('pm_card_visa');
  await hear('payment_intent.succeeded');
  await hear('payment_intent.succeeded');
  expect(await t.orders()).toMatchObject([
    {
      flags: [],
      totals: { total: amount_received },
      payment: { test: true, card: { brand: 'visa', last4: '4242' } },
    },
  ]);
});

test('a checkout that lapses can no longer be paid', async () => {
  const { t, pay } = await atCheckout();
  t.wait(60);
  await t.runHousekeeping();
  await expect(pay('pm_card_visa')).rejects.toMatchObject({ code: 'payment_intent_unexpected_state' });
});

test("a refund that is asked for twice is made once, and one from Stripe's dashboard reaches the order", async () => {
  const { t, stripe, id, pay, hear, act } = await atCheckout(2);
  await pay('pm_card_visa');
  await hear('payment_intent.succeeded');
  const refund = {
    id: 'refund-one',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  succeeded(await act('refunds', refund));
  succeeded(await act('refunds', refund));
  const [{ lines }] = await t.orders();
  expect((await stripe.refunds.list({ payment_intent: id })).data).toMatchObject([
    { amount: lines[0].unitPrice },
  ]);

  await stripe.refunds.create({ payment_intent: id, amount: 100 });
  await hear('refund.created');
  expect((await t.orders())[0].refunds).toMatchObject([
    { amount: lines[0].unitPrice, status: 'succeeded' },
    { amount: 100, status: 'succeeded' },
  ]);
});

test('a dispute stops the order from shipping, and its end is recorded', async () => {
  const { t, stripe, id, pay, hear, act } = await atCheckout();
  await pay('pm_card_createDispute');
  await hear('payment_intent.succeeded');
  await hear('charge.dispute.created');
  expect((await t.orders())[0].dispute).toMatchObject({ status: 'open', refundable: false });
  expect((await act('ship', SHIPMENT)).status).toBe(409);

  const [dispute] = (await stripe.disputes.list({ payment_intent: id })).data;
  await stripe.disputes.close(dispute.id);
  await hear('charge.dispute.closed');
  expect((await t.orders())[0].dispute).toMatchObject({ status: 'lost' });
});
