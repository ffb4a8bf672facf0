import { expect, test } from 'vitest';
import { signedEvent } from '../../../tools/sandbox/stripe/webhooks.ts';
import { DECLINED_CARD, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

function sendEvent(t, type, object, secret = t.env.STRIPE_WEBHOOK_SECRET) {
  const text = JSON.stringify({ id: 'evt_1', object: 'event', type, data: { object } }, null, 4);
  return t.send(signedEvent(`${ORIGIN}/api/stripe/webhook`, text, secret));
}

test('three webhooks and two success pages at once make one order, one deduction and one receipt', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  await shopper.pay(checkout, { webhooks: 0 });
  const webhook = () => sendEvent(t, 'payment_intent.succeeded', { id: checkout.paymentIntentId });
  const answers = await Promise.all([
    shopper.confirm(checkout),
    shopper.confirm(checkout),
    webhook(),
    webhook(),
    webhook(),
  ]);

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(answers[1].body.number).toBe(answers[0].body.number);
  expect(await t.orders()).toHaveLength(1);
  expect(await t.count('COAT')).toEqual({ shelf: 2, held: 0 });
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);
});

test('a webhook repeated days later changes nothing, not even a new bag', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  await shopper.pay(checkout);
  t.wait(3 * 24 * 60);
  await t.shopper().buy(IDS.cap);
  await shopper.add(IDS.coat);
  await t.settled();
  const before = await t.stored();
  await sendEvent(t, 'payment_intent.succeeded', { id: checkout.paymentIntentId });
  expect(await t.stored()).toEqual(before);
});

test('an old payment_failed event leaves a paid order as it is', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  await shopper.pay(checkout);
  const before = await t.stored();
  const failed = { id: checkout.paymentIntentId, status: 'requires_payment_method' };
  expect((await sendEvent(t, 'payment_intent.payment_failed', failed)).status).toBe(200);
  expect(await t.stored()).toEqual(before);
});

test('a signed, indented event with "Zoë" in it is accepted, and a wrongly signed one changes nothing', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  await shopper.pay(checkout, { webhooks: 0 });
  const intent = { id: checkout.paymentIntentId, shipping: { name: 'Zoë' } };

  expect((await sendEvent(t, 'payment_intent.succeeded', intent, 'whsec_other')).status).toBe(400);
  expect(await t.orders()).toEqual([]);
  expect((await sendEvent(t, 'payment_intent.succeeded', intent)).status).toBe(200);
  expect(await t.orders()).toHaveLength(1);
});

test('an event is not believed: a payment that Stripe says is unpaid makes no order', async () => {
  const t = await openTestShop();
  const { paymentIntentId } = await t.shopper().reachPayment(IDS.coat);
  await sendEvent(t, 'payment_intent.succeeded', { id: paymentIntentId, status: 'succeeded' });
  expect(await t.orders()).toEqual([]);
});

test("the success page confirms nothing after a decline, or for someone else's payment", async () => {
  const t = await openTestShop();
  const [buyer, other] = [t.shopper(), t.shopper()];
  const checkout = await buyer.reachPayment(IDS.coat);
  await other.add(IDS.cap);

  await buyer.pay(checkout, { card: DECLINED_CARD });
  expect(await buyer.confirm(checkout)).toMatchObject({ status: 409, body: { code: 'not_paid' } });
  expect(await buyer.get('/api/cart')).toHaveLength(1);

  await buyer.pay(checkout);
  const snooped = await other.confirm(checkout);
  expect(snooped.status).toBe(404);
  expect(Object.keys(snooped.body)).toEqual(['code', 'message']);
  expect(await other.get('/api/cart')).toHaveLength(1);
});

test('money taken without an address still has an order, flagged for staff', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.coat);
  await shopper.pay((await shopper.bareCall()).body);
  expect(await t.orders()).toMatchObject([{ customer: null, flags: ['no_address'] }]);
  expect((await t.mailTo(t.settings.contact.email))[0].subject).toContain('needs attention');
});

test("an order placed at 02:30 UTC on New Year's Day is dated December 31 in the shop's time zone", async () => {
  const t = await openTestShop({ now: Date.parse('2026-01-01T02:30:00Z') });
  expect(await t.shopper().buy(IDS.cap)).toMatchObject({
    orderedOn: '2025-12-31',
    estimatedDelivery: '2026-01-07',
  });
  expect((await t.mailTo(ZOE.email))[0].text).toMatch(/December 31, 2025.*January 7, 2026/s);
});

test("a shopper's text stays text in mail", async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, name: '<b>Zoë</b>\r\nBcc: other@example.com' });
  const [{ html, text }] = await t.mailTo(ZOE.email);
  expect(html).toContain('&lt;b&gt;Zoë&lt;/b&gt; Bcc:');
  expect(text).toContain('<b>Zoë</b> Bcc:');
});
