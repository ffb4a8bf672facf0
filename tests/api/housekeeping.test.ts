import { expect, test } from 'vitest';
import { runHousekeeping } from '../../src/server/housekeeping/housekeeping.ts';
import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { openTestShop } from '../support/test-shop.ts';

const DAY = 24 * 60;
const never = () => new AbortController().signal;

test('two runs at once find a payment whose webhook was lost, and make one order', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.pay(await shopper.reachPayment(IDS.coat), { webhooks: 0 });
  await Promise.all([t.runHousekeeping(), t.runHousekeeping()]);
  expect(await t.orders()).toHaveLength(1);
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);
});

test("lapsed holds are settled and their shoppers' details dropped; live ones are left", async () => {
  const t = await openTestShop();
  await t.shopper().reachPayment(IDS.coat);
  t.wait(6);
  await t.shopper().reachPayment(IDS.cap, {}, { ...ZOE, email: 'later@example.com' });
  t.wait(6);
  await t.runHousekeeping();
  expect((await t.state()).payments.map(({ status }) => status)).toEqual([
    'canceled',
    'requires_payment_method',
  ]);
  const stored = await t.stored();
  expect(stored.stock.holds).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toContain(ZOE.email);
});

test('a bag goes after 30 idle days, and one in use stays', async () => {
  const t = await openTestShop();
  const [idle, active] = [t.shopper(), t.shopper()];
  for (const shopper of [idle, active]) await shopper.add(IDS.cap);
  await t.settled();
  t.wait(20 * DAY);
  await active.add(IDS.tee);
  t.wait(11 * DAY);
  await t.runHousekeeping();
  expect([await idle.get('/api/cart'), await active.get('/api/cart')].map((bag) => bag.length)).toEqual([
    0, 2,
  ]);
  t.wait(20 * DAY);
  await t.runHousekeeping();
  expect([await t.stored('bags'), await t.stored('jobs')]).toEqual([{}, {}]);
});

test('a run with nothing pending costs the same however many orders there have been', async () => {
  const t = await openTestShop();
  async function costAfter(purchases) {
    for (let count = 0; count < purchases; count++) await t.shopper().buy(IDS.tee);
    await t.runHousekeeping();
    t.calls = [];
    await t.runHousekeeping();
    return t.calls.length;
  }
  const few = await costAfter(1);
  expect(await costAfter(10)).toBe(few);
});

test('a run out of time starts nothing more, and the next takes up the rest', async () => {
  const t = await openTestShop();
  for (let count = 0; count < 15; count++) await t.shopper().reachPayment(IDS.tee);
  t.wait(11);
  const windDown = new AbortController();
  t.intercept = (request, proceed) => (request.url.endsWith('/cancel') && windDown.abort(), proceed(request));
  await runHousekeeping(t.shop(), { windDown: windDown.signal, stop: never() });
  expect((await t.stored()).stock.holds).toHaveLength(9);
  await t.runHousekeeping();
  expect((await t.stored()).stock.holds).toEqual([]);
});

test('a run returns at its deadline even if storage hangs', async () => {
  const t = await openTestShop();
  const stop = new AbortController();
  const hang = Promise.withResolvers();
  t.intercept = (request, proceed) => {
    setImmediate(() => stop.abort());
    return hang.promise.then(() => proceed(request));
  };
  await expect(runHousekeeping(t.shop(), { windDown: never(), stop: stop.signal })).resolves.toBeUndefined();
  // Or the abandoned run would go on timing out, and logging it, during later tests.
  hang.resolve();
});
