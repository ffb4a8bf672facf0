// What happens to gift cards when an order is refunded, corrected, disputed or lost after it was placed.
import { expect, test } from 'vitest';
import { runRecoveryJobs } from '../../../src/server/recovery/jobs.ts';
import { reconcileRecent } from '../../../src/server/recovery/reconcile.ts';
import { settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { backUp, openWatchedShop, repair, wipe } from '../../support/backups.ts';
import { NEW_YORK, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import {
  cardOf,
  changeCard,
  codeIn,
  enterCode,
  issueCard,
  payForBag,
  withBag,
} from '../../support/gift-cards.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ORDER = '/api/admin/orders/100001';
const MARCH = '/api/admin/report?from=2026-03-01&to=2026-03-31';
const ANA = 'ana@example.com';
const DISPUTED_CARD = '4000 0000 0000 0259';

async function openShop(settings = {}) {
  const t = await openTestShop();
  t.settings = { ...t.settings, giftCards: { amounts: [2500, 10000] }, ...settings };
  return t;
}
const balances = async (t) =>
  (await t.staff().get('/api/admin/gift-cards')).rows.map(({ balance }) => balance);
const addGift = (shopper, gift = {}) =>
  shopper.post('/api/cart', { giftCard: { amount: 2500, to: ANA, ...gift } });
const refund = (t, id, rest) => t.staff().post(`${ORDER}/refunds`, { id: `refund-${id}`, ...rest });
const cancel = (t, { path }) =>
  t.shopper().call('PATCH', `/api/orders/${path.split('=')[1]}`, { id: 'my-cancel', cancel: true });
async function loseDispute(t) {
  await t
    .shopper()
    .post('/__sandbox/dispute', { paymentIntentId: t.stripe.intents.all()[0].id, status: 'lost' });
  await t.stripe.webhooks.settled();
}

test('a refund to a card whose purchase was charged back is voided too', async () => {
  const t = await openShop();
  const buyer = t.shopper();
  await addGift(buyer, { amount: 10000 });
  await payForBag(buyer, { email: ZOE.email, name: ZOE.name }, DISPUTED_CARD);
  const code = codeIn((await t.mailTo(ANA))[0]);
  const order = await payForBag(await withBag(t, IDS.hoodie, [{ code }]));
  await loseDispute(t);
  succeeded(await cancel(t, order));
  expect(await balances(t)).toEqual([0]);
});

test("when the bank turns back its part of a refund, the gift card's part stands", async () => {
  const t = await openShop();
  const card = await issueCard(t.staff(), 4900);
  await payForBag(await withBag(t, IDS.hoodie, [card]), ZOE, '4000 0000 0000 5126');
  succeeded(await refund(t, 1, { amount: 9800 }));
  await settleRefunds(t.stripe);
  await t.stripe.webhooks.settled();

  expect((await t.mailTo(ZOE.email)).at(-1).text).toContain('turned back our refund of $49.00');
  expect((await t.staff().get(MARCH)).net).toBe(4900);
  expect((await refund(t, 2, { amount: 9800, asCredit: true })).body.message).toBe(
    'Only $49.00 is left to refund.',
  );
  succeeded(await refund(t, 3, { amount: 4900, asCredit: true }));
  expect(await balances(t)).toEqual([4900, 4900]);
});

test.each(['refunded at Stripe', 'charged back'])(
  'money that paid only for a bought card and is %s voids the card, and undoes no sale',
  async (how) => {
    const t = await openShop({ salesTax: true });
    const shopper = await withBag(t, IDS.cap, [await issueCard(t.staff(), 50000)]);
    await addGift(shopper);
    await payForBag(
      shopper,
      { ...ZOE, address: NEW_YORK },
      how === 'charged back' ? DISPUTED_CARD : undefined,
    );
    const { net } = await t.staff().get(MARCH);
    if (how === 'charged back') await loseDispute(t);
    else await t.shop().payments.refund(t.stripe.intents.all()[0].id, 'elsewhere', 2500, false);
    await t.stripe.webhooks.settled();
    expect(await balances(t)).toContain(0);
    expect((await t.staff().get(MARCH)).net).toBe(net);
  },
);

test.each([
  ['partly refunded', (t) => refund(t, 1, { amount: 500 })],
  ['cancelled', (t) => t.staff().post(`${ORDER}/cancel`, { restock: true })],
  ['refunded as credit', (t) => refund(t, 1, { amount: 9800, asCredit: true })],
])('going live gives a real card back what a test order took, though that was %s', async (_, change) => {
  const t = await openShop();
  await payForBag(await withBag(t, IDS.hoodie, [await issueCard(t.staff(), 10000)]));
  succeeded(await change(t));
  Object.assign(t.env, {
    STRIPE_SECRET_KEY: `sk_live_${'a'.repeat(30)}`,
    PUBLIC_STRIPE_PUBLISHABLE_KEY: 'pk_live_a',
    USE_LIVE_SERVICES: '1',
  });
  // The daily reconciliation sees to the cards before it calls Stripe, which a test cannot reach with live keys.
  await expect(reconcileRecent(t.shop())).rejects.toThrow('payment provider');
  await t.staff().get('/api/admin/orders');
  expect(await balances(t)).toEqual([10000]);
});

test.each(['to the card', 'as credit'])('a refund %s is not forgotten with the main store', async (how) => {
  const t = await openWatchedShop();
  const card = await issueCard(t.staff(), 4900);
  await payForBag(await withBag(t, IDS.hoodie, [card]));
  await t.settled();
  await backUp(t);
  t.wait(300);
  succeeded(await refund(t, 1, { amount: 9800, asCredit: how === 'as credit' }));
  await t.stripe.webhooks.settled();
  const [before, mail] = [await balances(t), await t.subjectsTo(ZOE.email)];

  await wipe(t);
  await repair(t);
  await runRecoveryJobs(t.shop());
  expect((await t.staff().get(ORDER)).status).toBe('Refunded');
  expect((await refund(t, 2, { amount: 100 })).status).toBe(409);
  expect([await balances(t), await t.subjectsTo(ZOE.email)]).toEqual([before, mail]);
});

test('the owner hears of a lost order that only a gift card paid for', async () => {
  const t = await openWatchedShop();
  const card = await issueCard(t.staff(), 10000);
  await backUp(t);
  await payForBag(await withBag(t, IDS.hoodie, [card]));
  await t.settled();
  await wipe(t);
  await repair(t);
  await runRecoveryJobs(t.shop());
  const mail = await t.mailTo(t.settings.contact.email);
  expect(mail.map(({ text }) => text).join()).toContain('$98.00 went on an order that may be lost');
});

test('a shopper who cancels after a goodwill refund keeps the whole gift card, and is told it is cancelled', async () => {
  const t = await openShop();
  const shopper = await withBag(t, IDS.cap, []);
  await addGift(shopper);
  const order = await payForBag(shopper);
  succeeded(await refund(t, 1, { amount: 1000 }));
  expect(succeeded(await cancel(t, order))).toMatchObject({
    status: 'Cancelled',
    refunded: order.totals.total - 2500,
  });
  expect(await balances(t)).toEqual([2500]);
  expect((await t.subjectsTo(ZOE.email)).at(-1)).toContain('Your order is cancelled');
});

test("correcting a mistyped e-mail moves the buyer's card to it, and the card counts once in what they spent", async () => {
  const t = await openShop();
  const buyer = t.shopper();
  await addGift(buyer, { to: undefined, amount: 10000 });
  await payForBag(buyer, { email: 'typo@example.com', name: ZOE.name });
  succeeded(await t.staff().call('PUT', `${ORDER}/customer`, { email: ZOE.email, name: ZOE.name }));
  const codeOf = async (email) => codeIn((await t.mailTo(email)).find(({ text }) => text.includes('Code:')));

  const shopper = await withBag(t, IDS.hoodie, [{ code: await codeOf(ZOE.email) }]);
  expect((await enterCode(shopper, await codeOf('typo@example.com'))).body.code).toBe('code_refused');
  await payForBag(shopper);
  await t.settled();
  expect((await t.staff().get('/api/admin/customers?search=zoe@')).rows).toMatchObject([{ spent: 10000 }]);
});

test.each([{ disabled: true, reason: 'Stolen' }, { resend: true }])(
  'a checkout that has pressed Pay cannot spend a card after %j',
  async (change) => {
    const t = await openShop();
    const card = await issueCard(t.staff(), 10000);
    const shopper = await withBag(t, IDS.hoodie, [card]);
    const checkout = succeeded(await shopper.checkOut());
    succeeded(await shopper.pressPay(checkout));
    succeeded(await changeCard(t.staff(), card, change));
    await shopper.confirm(checkout);
    expect([await t.orders(), (await cardOf(t.staff(), card)).balance]).toEqual([[], 10000]);
  },
);

test("an erased person's imported balance is kept, without their address", async () => {
  const t = await openShop();
  const order = await t.shopper().buy(IDS.cap);
  succeeded(await cancel(t, order));
  await t.settled();
  const [{ id }] = (await t.staff().get('/api/admin/customers')).rows;
  t.hasRecoveryFunction = true;
  t.wait(60);
  succeeded(await t.staff().call('PATCH', `/api/admin/customers/${id}`, { erase: true }));
  await t.settled();
  await runRecoveryJobs(t.shop());
  const giftCards = [{ reference: 'one', lastCharacters: 'ab12', email: ZOE.email, balance: 1250 }];
  succeeded(await t.staff().post('/api/admin/imports', { giftCards, preview: false }));
  expect((await t.staff().get('/api/admin/gift-cards')).rows).toMatchObject([{ email: '', balance: 1250 }]);
});
