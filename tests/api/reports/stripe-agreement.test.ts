import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { sum } from '../../../src/domain/money.ts';
import { moveDispute, settleRefunds } from '../../../tools/sandbox/stripe/refunds.ts';
import { NEW_YORK, TORONTO, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder } from '../../support/placed-order.ts';
import { BUSINESS, sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const IN_NEW_YORK = { ...ZOE, address: NEW_YORK };
const DAY = 24 * 60;
const taxingShop = () =>
  openTestShop({
    products: fixtureProducts({ tee: { category: 'Tees' } }),
    settings: { ...settings, salesTax: true, taxCodes: { Tees: 'txcd_30011000' } },
  });
const reportOf = (t, from = '2026-03-01', to = '2026-12-31') =>
  t.staff().get(`/api/admin/report?from=${from}&to=${to}`);
const post = async (t, path, body) => succeeded(await t.staff().post(`/api/admin${path}`, body));

/** What Stripe's tax report has for each line, as [amount, tax]. */
function taxAtStripe(t) {
  const lines = Map.groupBy(
    t.stripe.taxTransactions.all().flatMap((each) => each.lines),
    ({ reference }) => reference,
  );
  return Object.fromEntries(
    [...lines].map(([name, same]) => [
      name,
      [sum(same.map(({ amount }) => amount)), sum(same.map(({ amount_tax }) => amount_tax))],
    ]),
  );
}

test("Stripe's tax report and the shop's agree by line, through refunds of each kind", async () => {
  const t = await taxingShop();
  const shopper = t.shopper();
  await shopper.add(IDS.tee);
  await shopper.buy(IDS.cap, {}, IN_NEW_YORK);
  await post(t, '/orders/100001/refunds', { id: 'the-exempt-tee', lines: [{ line: 0, quantity: 1 }] });
  expect(taxAtStripe(t)).toEqual({ '3-1999': [0, 0], '2-4999': [4999, 400], shipping: [0, 0] });
  await post(t, '/orders/100001/refunds', { id: 'for-goodwill', amount: 1080 });
  const [{ collected, repaid }] = (await reportOf(t)).states;
  expect([taxAtStripe(t)['2-4999'], collected - repaid]).toEqual([[3999, 320], 320]);
});

test('a sale in person or by transfer is taxed unless exempt, at a total that staff have seen', async () => {
  const t = await taxingShop();
  const sale = { id: 'at-a-stall', pay: 'in_person', lines: [{ sku: 'PIN', quantity: 1 }] };
  expect((await t.staff().post('/api/admin/orders', { ...sale, seenTotal: 5000 })).body).toMatchObject({
    code: 'total_changed',
    totals: { total: 5400 },
  });
  await post(t, '/orders', { ...sale, seenTotal: 5400 });
  await post(t, '/orders', { ...sale, id: 'to-a-reseller', taxExempt: true });
  const { acceptance } = await sendQuote(t.staff());
  const quote = () => t.shopper().get(`/api/quotes/${acceptance.key}`);
  expect([
    (await quote()).addsTax,
    (await t.mailTo(BUSINESS.email)).at(-1).text.includes('Plus sales tax'),
  ]).toEqual([true, true]);
  await post(t, '/quotes/1001/transfer', { ...IN_NEW_YORK, revision: 2 });
  expect(await quote()).toMatchObject({ addsTax: false, offer: { totals: { tax: 1927 } } });
  expect((await reportOf(t)).states).toMatchObject([
    { state: 'CO', collected: 400 },
    { state: 'NY', collected: 1927 },
  ]);
  expect(sum(Object.values(taxAtStripe(t)).map(([, tax]) => tax))).toBe(2327);
});

test('tax stays where it was collected, and staff are told when tax or rate would differ', async () => {
  const t = await taxingShop();
  await t.shopper().buy(IDS.belt, {}, IN_NEW_YORK);
  const { body } = await t
    .staff()
    .call('PUT', '/api/admin/orders/100001/customer', { ...ZOE, address: TORONTO });
  expect(body.history.at(-1).text).toMatch(/worked out for NY and stays there.*not the rate to Canada/);
  expect((await reportOf(t)).states).toMatchObject([{ state: 'NY', collected: 400 }]);
});

test('with Stripe Tax off, the shopper and the owner are told the cause', async () => {
  const t = await taxingShop();
  t.stripe.setup.isTaxActive = false;
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  expect((await shopper.pressPay({})).body.message).toContain('Stripe Tax is not set up');
  expect(await t.subjectsTo(settings.contact.email)).toContain('Nobody can pay');
});

test('a closed month stays as it was, split by means of payment and dated as Stripe dates it', async () => {
  const t = await openTestShop({ now: Date.parse('2026-04-01T05:58:00Z') });
  const failing = await placeOrder(t, IDS.belt, {}, '4000000000005126');
  await failing.refund();
  await post(t, '/orders', { id: 'at-a-stall', pay: 'in_person', lines: [{ sku: 'PIN', quantity: 1 }] });
  await post(t, '/orders/100002/refunds', { id: 'stall-refund', amount: 1000 });
  const late = t.shopper();
  const checkout = await late.reachPayment(IDS.coat);
  await late.pay(checkout, { webhooks: 0 });
  t.wait(5);
  await late.confirm(checkout);
  await t.settled();
  const march = () => reportOf(t, '2026-03-01', '2026-03-31');
  const closed = await march();
  expect(closed.payments).toMatchObject([
    { paidBy: 'card', paid: 5001 + 12_995, refunds: 5001, net: 12_995 },
    { paidBy: 'in_person', paid: 5000, refunds: 1000, net: 4000 },
  ]);
  t.wait(DAY);
  await settleRefunds(t.stripe);
  expect((await march()).payments).toEqual(closed.payments);
  expect(await reportOf(t, '2026-04-01')).toMatchObject({ refunds: -5001, net: 5001 });
});

test('a chargeback of part of a payment counts at that amount', async () => {
  const t = await openTestShop();
  const { paymentId } = await placeOrder(t, IDS.belt, {}, '4000000000000259');
  await t.stripe.webhooks.settled();
  await moveDispute(t.stripe, paymentId, 'lost', 2000);
  expect(await reportOf(t)).toMatchObject({ chargebacks: 2000, net: 3001, fees: 175 + 1500 });
});
