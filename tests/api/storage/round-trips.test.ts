import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { isStorage } from '../../support/network.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

/** How many storage round trips `call` waits for. Storage answers all waiting calls together, whenever the shop is idle. */
async function roundTripsOf(t, call) {
  await t.settled();
  const waiting = [];
  t.intercept = async (request, proceed) => {
    const response = await proceed(request);
    return isStorage(request) ? new Promise((resolve) => waiting.push(() => resolve(response))) : response;
  };
  const state = { isAnswered: false };
  const answer = call().finally(() => (state.isAnswered = true));

  let trips = 0;
  for (;;) {
    for (let turn = 0; turn < 50; turn++) await setImmediate();
    if (state.isAnswered) break;
    if (waiting.length > 0) trips++;
    for (const release of waiting.splice(0)) release();
  }
  t.intercept = (request, proceed) => proceed(request);
  for (const release of waiting) release();
  succeeded(await answer);
  return trips;
}

async function roundTripsOfPurchase(t, code?) {
  // The shop has been running and trading, and has loaded Stripe's SDK.
  await t.runHousekeeping();
  await t.shopper().buy(IDS.tee);
  const shopper = t.shopper();
  const payment = {};
  const add = await roundTripsOf(t, () => shopper.add(IDS.cap));
  if (code) succeeded(await shopper.call('PUT', '/api/bag/code', { code }));
  const open = await roundTripsOf(t, shopper.checkOut);
  const pay = await roundTripsOf(t, () => shopper.pressPay(payment));
  await shopper.pay(payment, { webhooks: 0 });
  return { add, open, pay, confirm: await roundTripsOf(t, () => shopper.confirm(payment)) };
}

test('a purchase waits for few storage round trips', async () => {
  expect(await roundTripsOfPurchase(await openTestShop())).toEqual({ add: 3, open: 5, pay: 4, confirm: 6 });
});

test("in a quiet shop, a payment's webhook reads the stock once before it sells", async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  await t.settled();
  t.calls.length = 0;
  await shopper.pay(checkout);
  const onStock = t.calls.filter(({ url }) => url.endsWith('shop-dev/stock')).map(({ method }) => method);
  expect(onStock.slice(0, 2)).toEqual(['GET', 'PUT']);
});

test('a limit per customer and a once-a-customer code add three to Pay', async () => {
  const t = await openTestShop({ products: fixtureProducts({ cap: { limitPerCustomer: 1 } }) });
  const code = { code: 'ONCE', gives: { kind: 'percent', percent: 10 }, oncePerCustomer: true };
  succeeded(await t.staff().post('/api/admin/codes', code));
  expect(await roundTripsOfPurchase(t, 'ONCE')).toEqual({ add: 3, open: 5, pay: 7, confirm: 6 });
});
