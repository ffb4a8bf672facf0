import { expect, test } from 'vitest';
import { settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { DECLINED_CARD, NEW_YORK, ZOE } from '../../support/customer.ts';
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
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { TEN_OFF } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ORDER = '/api/admin/orders/100001';
const MARCH = '/api/admin/report?from=2026-03-01&to=2026-03-31';
const amountsOf = ({ payments }) => payments.map(({ kind, amount }) => [kind, amount]);
const balanceOf = async (t, card) => (await cardOf(t.staff(), card)).balance;

async function shopWithCard(amount) {
  const t = await openTestShop();
  return { t, card: await issueCard(t.staff(), amount) };
}

test('a card pays for goods and shipping, keeps the rest, and that goes toward the next order', async () => {
  const { t, card } = await shopWithCard(10_000);
  const first = await payForBag(await withBag(t, IDS.tee, [card]));
  expect(amountsOf(first)).toEqual([['gift_card', 2598]]);
  expect((await t.state()).payments).toEqual([]);

  const shopper = await withBag(t, IDS.hoodie, [card]);
  expect((await shopper.get('/api/bag')).giftCards).toMatchObject([{ balance: 7402 }]);
  expect(amountsOf(await payForBag(shopper))).toEqual([
    ['gift_card', 7402],
    ['card', 2398],
  ]);
  expect((await t.state()).payments).toMatchObject([{ amount: 2398 }]);
  expect((await t.orders()).map(({ flags }) => flags)).toEqual([[], []]);
  expect((await shopper.get('/api/bag')).giftCards).toEqual([]);
  expect(await cardOf(t.staff(), card)).toMatchObject({
    balance: 0,
    ledger: [{ amount: 10_000 }, { amount: -2598, orderSerial: 100_001 }, { amount: -7402 }],
  });
});

test('it works beside a discount and another card, and covers tax, which is on the full price', async () => {
  const { t, card } = await shopWithCard(3000);
  t.settings = { ...t.settings, salesTax: true };
  await t.staff().post('/api/admin/codes', TEN_OFF);
  const buyer = { ...ZOE, address: NEW_YORK };
  const { totals } = await payForBag(await withBag(t, IDS.cap, [TEN_OFF]), buyer);
  expect(totals.tax).toBeGreaterThan(0);

  const second = await issueCard(t.staff(), 10_000);
  const order = await payForBag(await withBag(t, IDS.cap, [card, TEN_OFF, second]), buyer);
  expect(order.totals).toMatchObject(totals);
  expect(amountsOf(order)).toEqual([
    ['gift_card', 3000],
    ['gift_card', totals.total - 3000],
  ]);
  await t.settled();
  expect(Object.keys((await t.orders())[1].taxRecords.transactions), 'the sale at Stripe Tax').toHaveLength(
    1,
  );
});

test('a rest that is too small for a bank card becomes 50 cents, and the gift card keeps the difference', async () => {
  const { t, card } = await shopWithCard(2590);
  expect(amountsOf(await payForBag(await withBag(t, IDS.tee, [card])))).toEqual([
    ['gift_card', 2548],
    ['card', 50],
  ]);
  expect(await balanceOf(t, card)).toBe(42);
});

test('a code is taken however it is typed, is stored nowhere, and cannot be guessed at speed', async () => {
  const t = await openTestShop({ env: { SMTP_URL: '' } });
  const { code } = await issueCard(t.staff(), 5000, { email: 'ana@example.com' });
  for (const typed of [code.toLowerCase(), code.replaceAll('-', ''), ` ${code.replaceAll('-', ' ')} `])
    expect((await enterCode(t.shopper(), typed)).body.giftCards).toMatchObject([{ balance: 5000 }]);
  const byLink = await t.shopper().call('GET', `/api/discount/${code}`);
  expect(byLink.headers.get('Location')).toBe('/#code-gift-card');
  expect(JSON.stringify([await t.stored(), await t.stored('safe/')])).not.toContain(code);

  t.env.SMTP_URL = t.relayUrl;
  await t.runHousekeeping();
  expect((await t.mailTo('ana@example.com')).map(codeIn)).toEqual([code]);

  const guesser = t.shopper();
  const statuses = [];
  for (let guess = 10; guess < 31; guess++)
    statuses.push((await enterCode(guesser, `AAAA-BBBB-CCCC-DD${guess}`)).status);
  expect(statuses).toEqual([...Array(20).fill(409), 429]);
});

test('a press of Pay reserves the amount, and a lapse gives it back', async () => {
  const { t, card } = await shopWithCard(3000);
  const [first, second] = [await withBag(t, IDS.cap, [card]), await withBag(t, IDS.cap, [card])];
  const checkout = succeeded(await first.checkOut());
  succeeded(await first.pressPay(checkout));
  await first.pay(checkout, { card: DECLINED_CARD });

  expect((await second.pressPay({})).body.message).toMatch(/is in another checkout/);
  expect((await changeCard(t.staff(), card, { by: -1, reason: 'Paid out' })).body.message).toMatch(
    /paying with this card/,
  );
  t.wait(11);
  expect(amountsOf(await payForBag(second))).toEqual([
    ['gift_card', 3000],
    ['card', 2598],
  ]);
  expect((await t.state()).payments.map(({ status }) => status).sort()).toEqual(['canceled', 'succeeded']);
});

test('changing the bag after a decline keeps the card, and a balance that has fallen is never made up in silence', async () => {
  const { t, card } = await shopWithCard(3000);
  const shopper = await withBag(t, IDS.cap, [card]);
  succeeded(await shopper.pressPay({}));
  await shopper.add(IDS.sticker);
  expect(succeeded(await shopper.pressPay({})).totals.giftCards).toMatchObject([{ amount: 3000 }]);

  t.wait(11);
  succeeded(await changeCard(t.staff(), card, { by: -1000, reason: 'Paid out' }));
  expect((await shopper.pressPay({}, { ...ZOE, seenDue: 2199 })).body).toMatchObject({
    code: 'total_changed',
    message: 'Your gift cards have changed, and $31.99 is left to pay.',
  });
});

test('a refund goes back to each means of payment, and never more to one than it paid', async () => {
  const { t, card } = await shopWithCard(4900);
  await payForBag(await withBag(t, IDS.hoodie, [card], { size: 'L', quantity: 2 }));
  await t.staff().post(`${ORDER}/ship`, SHIPMENT);
  const refund = async (id, what) => {
    succeeded(await t.staff().post(`${ORDER}/refunds`, { id, ...what }));
    await t.stripe.webhooks.settled();
    return [await balanceOf(t, card), (await t.state()).payments[0].refunded];
  };

  expect(await refund('refund-one', { lines: [{ line: 0, quantity: 1 }] })).toEqual([2450, 7350]);
  expect((await t.mailTo(ZOE.email)).at(-1).text).toContain(
    `$24.50 goes to Gift card ending in ${card.last4}, and $73.50 to Visa ending in 4242.`,
  );
  expect(await refund('refund-two', { amount: 9800 })).toEqual([4900, 14_700]);
  expect((await t.staff().post(`${ORDER}/refunds`, { id: 'refund-three', amount: 1 })).status).toBe(409);
  expect(await t.staff().get(ORDER)).toMatchObject({
    status: 'Refunded',
    refunds: [{ amount: 9800 }, { amount: 9800 }],
  });
  expect(await t.staff().get(MARCH)).toMatchObject({
    paid: 19_600,
    refunds: 19_600,
    payments: [
      { paidBy: 'card', paid: 14_700, refunds: 14_700 },
      { paidBy: 'gift_card', paid: 4900, refunds: 4900 },
    ],
    giftCards: { issued: 4900, spent: 4900, refunded: 4900, owed: 4900 },
  });
});

test('a refund that the bank turns back can be made again, and the gift card gets its part once', async () => {
  const { t, card } = await shopWithCard(4900);
  const shopper = await withBag(t, IDS.hoodie, [card], { size: 'L' });
  const checkout = succeeded(await shopper.checkOut());
  await shopper.pressPay(checkout);
  await shopper.pay(checkout, { card: '4000 0000 0000 5126' });
  succeeded(await t.staff().post(`${ORDER}/refunds`, { id: 'refund-one', amount: 2000 }));
  await settleRefunds(t.stripe);
  await t.stripe.webhooks.settled();
  expect((await t.staff().get(ORDER)).history.at(-1).text).toBe(
    "Refund of $20.00: failed, for the bank's $10.00",
  );
  succeeded(await t.staff().post(`${ORDER}/refunds`, { id: 'refund-two', amount: 1000 }));
  expect((await t.staff().get(ORDER)).refunds.map(({ status }) => status)).toEqual(['failed', 'succeeded']);
  expect(await balanceOf(t, card)).toBe(1000);
});

test('a return can be refunded as store credit, which moves no money', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.hoodie);
  await t.staff().post(`${ORDER}/ship`, SHIPMENT);
  await t
    .staff()
    .post(`${ORDER}/returns`, { id: 'return-one', reason: 'Too big.', items: [{ line: 0, quantity: 1 }] });
  const refund = { withFee: false, withShipping: false, asCredit: true };
  for (let tries = 0; tries < 2; tries++)
    succeeded(
      await t
        .staff()
        .call('PATCH', `${ORDER}/returns/return-one`, { status: 'received', sellable: [1], refund }),
    );

  const credits = (await t.mailTo(ZOE.email)).filter(({ subject }) => subject.includes('store credit'));
  expect(credits).toHaveLength(1);
  expect((await enterCode(t.shopper(), codeIn(credits[0]))).body.giftCards).toMatchObject([
    { balance: 9800 },
  ]);
  expect((await t.state()).payments).toMatchObject([{ refunded: 0 }]);
  expect(await t.staff().get(MARCH)).toMatchObject({
    net: 0,
    payments: [
      { paidBy: 'card', net: 9800 },
      { paidBy: 'gift_card', net: -9800 },
    ],
    giftCards: { issued: 9800, owed: 9800 },
  });
});

test('staff can adjust, disable and resend a card, and its old code then stops working, even in a bag', async () => {
  const { t, card } = await shopWithCard(5000);
  const change = (what) => changeCard(t.staff(), card, what);
  const shopper = await withBag(t, IDS.cap, [card]);
  expect((await change({ by: 500 })).body.fields).toEqual({ reason: 'is required' });
  expect((await change({ by: -5001, reason: 'Slip' })).body.message).toBe(
    'Only $50.00 is left on this card.',
  );
  expect((await change({ by: 195_001, reason: 'Slip' })).status).toBe(409);
  expect((await change({ by: -1000, reason: 'Paid out' })).body.balance).toBe(4000);

  await change({ disabled: true, reason: 'Stolen' });
  expect((await enterCode(t.shopper(), card.code)).body.message).toMatch(/disabled/);
  expect((await shopper.checkOut()).body.totals.giftCards).toBeUndefined();
  await change({ disabled: false, reason: 'Found' });

  const { code } = succeeded(await change({ resend: true, email: 'ana@example.com' }));
  expect((await t.mailTo('ana@example.com')).map(codeIn)).toEqual([code]);
  expect((await shopper.get('/api/bag')).giftCards).toEqual([]);
  expect((await enterCode(shopper, card.code)).status).toBe(409);
  expect((await enterCode(shopper, code)).body.giftCards).toMatchObject([{ balance: 4000 }]);
  expect(await t.staff().get(`/api/admin/gift-cards?search=${code}`)).toMatchObject({
    rows: [{ id: card.id }],
    cursor: null,
    owed: 4000,
  });
});

test("a code goes on working when the shop's keys change", async () => {
  const { t, card } = await shopWithCard(5000);
  t.env.ADMIN_PASSWORD = 'another';
  expect((await enterCode(t.shopper(), card.code)).body.giftCards).toMatchObject([{ balance: 5000 }]);
});

test('balances from Shopify get new codes, once', async () => {
  const t = await openTestShop();
  const giftCards = [{ reference: 'one', lastCharacters: 'ab12', email: 'ana@example.com', balance: 1250 }];
  const send = async (preview) =>
    (await t.staff().post('/api/admin/imports', { giftCards, preview })).body.giftCards;
  expect([await send(true), await send(false), await send(false)]).toEqual([
    { added: 1, known: 0 },
    { added: 1, known: 0 },
    { added: 0, known: 1 },
  ]);
  const [mail, ...more] = await t.mailTo('ana@example.com');
  expect(more).toEqual([]);
  expect((await enterCode(t.shopper(), codeIn(mail))).body.giftCards).toMatchObject([{ balance: 1250 }]);
});
