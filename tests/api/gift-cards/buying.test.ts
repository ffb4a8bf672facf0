import { expect, test } from 'vitest';
import { NEW_YORK, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { codeIn, enterCode, issueCard, payForBag, withBag } from '../../support/gift-cards.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { TEN_OFF } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ORDER = '/api/admin/orders/100001';
const MARCH = '/api/admin/report?from=2026-03-01&to=2026-03-31';
const FOR_ANA = { amount: 10_000, to: 'ana@example.com', message: 'Happy <b>birthday</b>' };
const NO_ADDRESS = { email: ZOE.email, name: ZOE.name };

const addGift = (shopper, giftCard = FOR_ANA) => shopper.post('/api/cart', { giftCard });
const owed = async (t) => (await t.staff().get('/api/admin/gift-cards')).owed;

async function sellingShop(settings = {}) {
  const t = await openTestShop();
  t.settings = { ...t.settings, giftCards: { amounts: [2500, 10_000, 200_000] }, ...settings };
  return t;
}

async function buyForAna(t, card?) {
  const shopper = t.shopper();
  succeeded(await addGift(shopper));
  const receipt = await payForBag(shopper, NO_ADDRESS, card);
  return { shopper, receipt, code: codeIn((await t.mailTo(FOR_ANA.to))[0]) };
}

test('the sample shop sells none, and a shop that does sells only its own amounts, up to $2,000 an order', async () => {
  expect((await addGift((await openTestShop()).shopper())).body.message).toBe(
    'This shop does not sell gift cards.',
  );
  const shopper = (await sellingShop()).shopper();
  expect((await addGift(shopper, { amount: 1 })).body.message).toBe(
    'Amount must be one of $25, $100, $2,000.',
  );
  succeeded(await addGift(shopper, { amount: 200_000 }));
  expect((await addGift(shopper)).body.code).toBe('over_limit');
  expect((await shopper.call('PATCH', '/api/cart/1', { quantity: 2 })).status).toBe(409);
});

test('a card alone needs no address, is mailed once with its message, and is owed, not sold', async () => {
  const t = await sellingShop({ salesTax: true });
  const { shopper, receipt, code } = await buyForAna(t);
  await t.runHousekeeping();

  expect(receipt).toMatchObject({ status: 'Delivered', totals: { shipping: 0, tax: 0, total: 10_000 } });
  const [mail, ...more] = await t.mailTo(FOR_ANA.to);
  expect(more).toEqual([]);
  expect(mail.subject).toBe('Your Plain Sight gift card from Zoë Hart');
  expect(mail.html).toContain('Happy &lt;b&gt;birthday');
  expect(JSON.stringify(await t.mailTo(ZOE.email))).not.toContain(code);
  expect((await shopper.get('/api/account')).address).toBeNull();
  expect((await t.staff().get('/api/admin/orders')).counts).toMatchObject({ open: 0, attention: 0 });
  expect(await t.staff().get(MARCH)).toMatchObject({
    gross: 0,
    net: 0,
    payments: [{ paidBy: 'card', paid: 10_000 }],
    giftCards: { sold: 10_000, spent: 0, owed: 10_000 },
  });
});

test('beside goods it bears no tax or discount, earns no free shipping, and is not paid for by another card', async () => {
  const t = await sellingShop({ salesTax: true });
  await t.staff().post('/api/admin/codes', TEN_OFF);
  const buyer = { ...ZOE, address: NEW_YORK };
  const card = await issueCard(t.staff(), 50_000);
  const shopper = await withBag(t, IDS.cap, [TEN_OFF, card]);
  await addGift(shopper, { amount: 2500 });
  const order = await payForBag(shopper, buyer);

  const { totals: alone } = await payForBag(await withBag(t, IDS.cap, [TEN_OFF]), buyer);
  expect(order.totals).toMatchObject({
    discount: 500,
    shipping: 599,
    tax: alone.tax,
    total: alone.total + 2500,
  });
  expect(order.payments.map(({ amount }) => amount)).toEqual([alone.total, 2500]);
  expect((await t.staff().get('/api/admin/slips?serials=100001'))[0].items).toMatchObject([{ sku: 'CAP' }]);
  expect((await t.staff().post(`${ORDER}/ship`, SHIPMENT)).body.status).toBe('Shipped');

  // Its price goes back to the bank card that paid it, with no fee, and nothing goes into stock.
  const lines = [{ line: 1, quantity: 1 }];
  succeeded(
    await t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', lines, withFee: true, restock: true }),
  );
  expect((await t.state()).payments).toContainEqual(
    expect.objectContaining({ amount: 2500, refunded: 2500 }),
  );
  expect(await owed(t)).toBe(50_000 - alone.total);
  expect(JSON.stringify((await t.stored('stock')).stock.shelf)).not.toContain('Gift');
  expect(await t.staff().get(MARCH)).toMatchObject({ refunds: 0, paid: 2 * alone.total });
  expect(t.logs()).toEqual([]);
});

test.each(
  Object.entries({
    'a refund': (t) =>
      t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', lines: [{ line: 0, quantity: 1 }] }),
    'a refund by amount': (t) => t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', amount: 10_000 }),
    'a lost dispute': async (t) => {
      const [{ id }] = t.stripe.intents.all();
      return t.shopper().post('/__sandbox/dispute', { paymentIntentId: id, status: 'lost' });
    },
  }),
)('%s voids what is left of a bought card', async (name, undo) => {
  const t = await sellingShop();
  const { code } = await buyForAna(t, name.includes('dispute') ? '4000 0000 0000 0259' : undefined);
  await payForBag(await withBag(t, IDS.tee, [{ code }]));
  expect(await owed(t)).toBe(7402);
  succeeded(await undo(t));
  await t.stripe.webhooks.settled();
  expect((await enterCode(t.shopper(), code)).body.giftCards).toMatchObject([{ balance: 0 }]);
});

test('a part refund takes only that much from the card', async () => {
  const t = await sellingShop();
  await buyForAna(t);
  await t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', amount: 500 });
  await t.stripe.webhooks.settled();
  expect(await owed(t)).toBe(9500);
});

test('once the shop is live, a card from test mode is worthless, and a real one gets back what a test spent', async () => {
  const t = await sellingShop();
  const { code } = await buyForAna(t);
  await payForBag(await withBag(t, IDS.tee, [await issueCard(t.staff(), 5000)]));
  Object.assign(t.env, {
    STRIPE_SECRET_KEY: `sk_live_${'a'.repeat(30)}`,
    PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_live_a',
    USE_LIVE_SERVICES: '1',
  });
  expect((await enterCode(t.shopper(), code)).status).toBe(409);
  expect((await t.staff().get('/api/admin/orders')).counts.open).toBe(0);
  expect(await owed(t)).toBe(5000);
});
