import { expect, test } from 'vitest';
import { DECLINED_CARD, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

const LAST_ONE = { size: 'M', color: 'Navy' };
const statuses = async (t) => (await t.state()).payments.map(({ status }) => status);

test('a purchase makes an order, mails shopper and shop, lowers the stock and empties the bag', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat, { quantity: 2 });
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 2 });
  expect(await shopper.pay(checkout)).toEqual({ status: 'succeeded' });

  expect(await shopper.get('/api/orders')).toMatchObject([
    {
      number: expect.stringMatching(/^PS-\d{6}$/),
      status: 'Processing',
      total: '259.90',
      customer: ZOE,
      card: { last4: '4242' },
    },
  ]);
  expect(await t.count('COAT')).toEqual({ shelf: 1, held: 0 });
  expect(await shopper.get('/api/cart')).toEqual([]);
  const [receipt] = await t.mailTo(ZOE.email);
  for (const part of [receipt.text, receipt.html])
    expect(part).toMatch(/2 × Coat\. Final sale.*\$259\.90.*Zoë Hart/s);
  expect(await t.mailTo(t.settings.contact.email)).toMatchObject([{ replyTo: ZOE.email }]);
});

test("the server's prices are charged to the cent, whatever the client sends", async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.tee);
  await shopper.add(IDS.coat);
  expect((await shopper.get('/api/bag')).items.map(({ unitPrice }) => unitPrice)).toEqual([1999, 12995]);
  await shopper.post('/api/create-payment-intent', {
    amount: 0.5,
    items: [{ productId: IDS.tee, price: '0.01' }],
  });
  expect((await t.state()).payments).toMatchObject([{ amount: 14994 }]);
});

test.each([
  ['$49.99', IDS.cap, 599, 5598],
  ['$50.00', IDS.pin, 599, 5599],
  ['$50.01', IDS.belt, 0, 5001],
])('a bag of %s is shown and charged the same shipping', async (_, id, shipping, total) => {
  const t = await openTestShop();
  const { totals } = await t.shopper().reachPayment(id);
  expect(totals).toMatchObject({ shipping, total });
  expect((await t.state()).payments).toMatchObject([{ amount: total }]);
});

test('asking again, even at once, returns the same checkout and does not extend its hold', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.coat);
  const answers = await Promise.all([shopper.checkOut(), shopper.checkOut(), shopper.checkOut()]);
  t.wait(4);
  const again = await shopper.checkOut();
  expect([...answers, again].map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(Object.keys(await t.stored('checkouts/'))).toHaveLength(1);
  expect(again.body.holdSecondsLeft).toBe(360);
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 1 });
});

test('after a decline the same checkout can still be paid', async () => {
  const shopper = (await openTestShop()).shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  expect((await shopper.pay(checkout, { card: DECLINED_CARD })).status).toBe('requires_payment_method');
  expect(await shopper.get('/api/orders')).toEqual([]);
  await shopper.pay(checkout);
  expect(await shopper.get('/api/orders')).toHaveLength(1);
});

test('a bag changed in a second tab is refused in the first, and its old payment can no longer be paid', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const old = await shopper.reachPayment(IDS.coat);
  await shopper.add(IDS.tee);
  expect(await shopper.pressPay(old)).toMatchObject({ status: 409, body: { code: 'bag_changed' } });

  const fresh = (await shopper.checkOut()).body;
  expect((await shopper.pay(old)).status).toBe('canceled');
  await shopper.pressPay(fresh);
  await shopper.pay(fresh);
  expect(await t.orders()).toMatchObject([
    { payment: { amount: 14994 }, totals: fresh.totals, lines: [{}, {}] },
  ]);
});

test('a payment that was already under way orders what it showed, and the newer item stays in the bag', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  await shopper.add(IDS.tee);
  await shopper.add(IDS.coat);
  await shopper.pay(checkout, { webhooks: 0 });

  expect(await shopper.checkOut()).toMatchObject({ status: 409, body: { code: 'already_paid' } });
  expect(await t.orders()).toMatchObject([
    { payment: { amount: 12995 }, lines: [{ sku: 'COAT', quantity: 1 }] },
  ]);
  expect(await shopper.get('/api/cart')).toMatchObject([{ sku: 'COAT', quantity: 1 }, { sku: 'TEE' }]);
});

test('a price that changes while checkout is open must be seen before it is paid', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat);
  t.products = fixtureProducts({ coat: { price: '140.00' } });
  const press = { ...ZOE, seenTotal: checkout.totals.total };
  expect((await shopper.pressPay(checkout, press)).body).toMatchObject({
    code: 'total_changed',
    totals: { total: 14000 },
  });
  expect(await statuses(t)).toEqual(['canceled']);
  expect((await shopper.checkOut()).body.totals.total).toBe(14000);
});

test('a held unit is kept from others, who are told when to try again, but not from its own shopper', async () => {
  const t = await openTestShop();
  const [first, second] = [t.shopper(), t.shopper()];
  await second.add(IDS.hoodie, LAST_ONE);
  await first.reachPayment(IDS.hoodie, LAST_ONE);
  t.wait(3);
  expect(await second.checkOut()).toMatchObject({
    status: 409,
    body: {
      code: 'in_other_bags',
      message: expect.stringContaining('in other bags. Try again in 7 minutes.'),
    },
  });
  await first.add(IDS.cap);
  expect((await first.checkOut()).status).toBe(200);
});

test("a lapsed hold's unit goes to the next buyer, but only after its payment is cancelled", async () => {
  const t = await openTestShop();
  const [slow, quick] = [t.shopper(), t.shopper()];
  const lapsed = await slow.reachPayment(IDS.hoodie, LAST_ONE);
  t.wait(10);

  await quick.buy(IDS.hoodie, LAST_ONE);
  await slow.pay(lapsed);
  expect(await statuses(t)).toEqual(['canceled', 'succeeded']);
  expect((await slow.pressPay(lapsed)).body.message).toBe('Hoodie (Navy / M) is out of stock.');
});

test('a lapsed hold that was paid after all becomes an order, and the next buyer is not charged', async () => {
  const t = await openTestShop();
  const [slow, quick] = [t.shopper(), t.shopper()];
  const lapsed = await slow.reachPayment(IDS.hoodie, LAST_ONE);
  t.wait(11);
  await slow.pay(lapsed, { webhooks: 0 });
  await quick.add(IDS.hoodie, LAST_ONE);
  expect((await quick.checkOut()).body.code).toBe('not_enough_stock');
  expect(await slow.get('/api/orders')).toHaveLength(1);
  expect(await statuses(t)).toEqual(['succeeded']);
});

test('a shopper whose hold lapsed holds again by pressing Pay', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.hoodie, LAST_ONE);
  t.wait(10);
  expect((await shopper.pressPay(checkout)).body.holdSecondsLeft).toBe(600);
  expect(await statuses(t)).toEqual(['canceled', 'requires_payment_method']);
});

test('a shop without its Stripe keys says so and holds nothing', async () => {
  const t = await openTestShop({ env: { STRIPE_WEBHOOK_SECRET: '' } });
  const shopper = t.shopper();
  await shopper.add(IDS.coat);
  expect(await shopper.checkOut()).toMatchObject({ status: 503, body: { code: 'not_configured' } });
  expect(await t.count('COAT')).toEqual({ shelf: 3, held: 0 });
});
