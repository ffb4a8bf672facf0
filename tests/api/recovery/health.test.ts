import { expect, test } from 'vitest';
import { runHousekeeping } from '../../../src/server/housekeeping/housekeeping.ts';
import { openWatchedShop, problemsOf, toldOwner } from '../../support/backups.ts';
import { DECLINED_CARD, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure, isStorageWrite, isStripe } from '../../support/network.ts';
import { skipPauses } from '../../support/pauses.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct } from '../../support/staff-edits.ts';
import { hire, PAT } from '../../support/team.ts';
import { ORIGIN } from '../../support/test-shop.ts';
import { expectAgreement } from './books.ts';

// Failing storage is retried without a pause.
skipPauses();

const beganAndEnded = (title) => [`Problem: ${title}`, `Resolved: ${title}`];
const plain = (request, proceed) => proceed(request);

async function keepHouse(t, minutes) {
  for (let passed = 0; passed < minutes; passed += 5) {
    t.wait(5);
    await runHousekeeping(t.shop());
    await t.settled();
  }
}

async function tryToPay(t) {
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  const { status } = await shopper.pressPay({});
  await t.settled();
  return status;
}

test("shoppers' mistakes, declined cards and forged webhooks raise no alarm", async () => {
  const t = await openWatchedShop();
  for (let shoppers = 0; shoppers < 4; shoppers++) {
    const shopper = t.shopper();
    await shopper.checkOut();
    const checkout = await shopper.reachPayment(IDS.cap);
    await shopper.pressPay({}, { ...ZOE, email: 'nonsense' });
    await shopper.pay(checkout, { card: DECLINED_CARD });
    await shopper.post('/api/stripe/webhook');
    await shopper.pay(checkout);
  }
  await keepHouse(t, 30);
  expect([await problemsOf(t), await toldOwner(t)]).toEqual([[200], []]);
});

test('with the webhook and housekeeping broken for a day, sales raise the alarm, and every charge gets its order', async () => {
  const t = await openWatchedShop();
  const secret = t.env.STRIPE_WEBHOOK_SECRET;
  t.env.STRIPE_WEBHOOK_SECRET = 'whsec_wrong';
  for (let sale = 0; sale < 6; sale++) {
    t.wait(240);
    const shopper = t.shopper();
    const checkout = await shopper.reachPayment(IDS.cap);
    await shopper.pay(checkout);
    if (sale % 2 === 0) await shopper.confirm(checkout);
    await t.settled();
  }
  expect(await toldOwner(t)).toEqual([
    'Problem: Housekeeping has stopped',
    "Problem: Stripe's webhooks are not getting through",
  ]);
  expect(await problemsOf(t)).toEqual([503, 'webhooks_failing', 'housekeeping_stopped']);
  expect((await t.staff().get('/api/admin/today')).problems[0].detail).toContain('STRIPE_WEBHOOK_SECRET');
  expect((await (await hire(t, PAT)).get('/api/admin/today')).problems[0].detail).toBe(
    'Please tell an owner.',
  );

  t.env.STRIPE_WEBHOOK_SECRET = secret;
  await keepHouse(t, 5);
  await expectAgreement(t);
  await t.stripe.webhooks.redeliver();
  await t.settled();
  expect(await problemsOf(t)).toEqual([200]);
  expect((await toldOwner(t)).slice(2)).toEqual([
    'Resolved: Housekeeping has stopped',
    "Resolved: Stripe's webhooks are not getting through",
  ]);
});

test('a revoked Stripe key is reported at the first failed checkout', async () => {
  const t = await openWatchedShop();
  const key = t.env.STRIPE_SECRET_KEY;
  t.env.STRIPE_SECRET_KEY = 'sk_test_revoked';
  t.wait(2);
  expect(await tryToPay(t)).toBe(503);
  expect(await problemsOf(t)).toEqual([503, 'stripe_key_refused']);
  await keepHouse(t, 10);
  t.env.STRIPE_SECRET_KEY = key;
  await keepHouse(t, 10);
  expect([await problemsOf(t), await toldOwner(t)]).toEqual([
    [200],
    beganAndEnded("Stripe refuses the shop's key"),
  ]);
});

test('checkouts that keep failing are reported until one works', async () => {
  const t = await openWatchedShop();
  t.intercept = (request, proceed) => (isStripe(request) ? failure() : proceed(request));
  for (const expected of [[200], [200], [503, 'checkouts_failing'], [503, 'checkouts_failing']]) {
    await tryToPay(t);
    expect(await problemsOf(t)).toEqual(expected);
  }
  t.intercept = plain;
  await tryToPay(t);
  expect([await problemsOf(t), await toldOwner(t)]).toEqual([[200], beganAndEnded('Checkouts keep failing')]);
});

test.each([
  ['the main store', (url) => !url.includes('-backups'), 'Storage refuses to save'],
  ['both stores', () => true, 'Housekeeping has stopped'],
])('when %s refuse writes, health says so, and the owner gets one mail', async (_, isRefusing, ended) => {
  const t = await openWatchedShop();
  // Only in production does a gap between two housekeeping runs mean an outage.
  const { shop } = t;
  t.shop = () => ({ ...shop(), config: { ...shop().config, context: 'production' } });
  t.intercept = (request, proceed) =>
    isStorageWrite(request) && isRefusing(request.url) ? failure() : proceed(request);
  expect(await problemsOf(t)).toEqual([503, 'storage_refuses_writes']);
  await keepHouse(t, 20);
  expect(await toldOwner(t)).toEqual(['Problem: Storage refuses to save']);
  t.intercept = plain;
  await keepHouse(t, 5);
  expect([await problemsOf(t), await toldOwner(t)]).toEqual([
    [200],
    ['Problem: Storage refuses to save', `Resolved: ${ended}`],
  ]);
});

test('mail that cannot go out is reported, and does not stop the selling', async () => {
  const t = await openWatchedShop();
  t.faults.mailDown = true;
  await t.shopper().buy(IDS.cap);
  await keepHouse(t, 15);
  expect(await problemsOf(t)).toEqual([200, 'mail_failing']);
  t.faults.mailDown = false;
  await keepHouse(t, 5);
  expect([await problemsOf(t), await toldOwner(t)]).toEqual([
    [200],
    beganAndEnded('E-mail is not going out'),
  ]);
});

test('a build that never arrives is reported until the site is current', async () => {
  const t = await openWatchedShop({ env: { BUILD_HOOK_URL: `${ORIGIN}/hook` } });
  t.site = () => Response.json({ changes: 0, builtAt: 0 });
  succeeded(await editProduct(t, IDS.cap, { name: 'Hat' }));
  await keepHouse(t, 20);
  succeeded(await t.staff().post('/api/admin/publish'));
  await keepHouse(t, 5);
  expect(await problemsOf(t)).toEqual([200, 'build_failing']);
  t.site = () => Response.json({ changes: 99, builtAt: t.now });
  await keepHouse(t, 5);
  expect(await toldOwner(t)).toEqual(beganAndEnded('The site is not being rebuilt'));
});

test('a build that says it has failed is reported', async () => {
  const t = await openWatchedShop({ env: { BUILD_HOOK_URL: `${ORIGIN}/hook` } });
  t.site = () => Response.json({ changes: 0, builtAt: 0 });
  succeeded(await editProduct(t, IDS.cap, { name: 'Hat' }));
  succeeded(await t.staff().post('/api/admin/publish?failed=1&reason=The+logo+is+lost.'));
  await keepHouse(t, 5);
  expect(await toldOwner(t)).toEqual(['Problem: The site is not being rebuilt']);
});

test('a night whose work does not run is reported', async () => {
  const t = await openWatchedShop();
  t.isRecoveryFunctionDown = true;
  for (const hours of [24, 2]) {
    t.wait(hours * 60);
    await keepHouse(t, 5);
  }
  expect(await problemsOf(t)).toEqual([200, 'backup_late', 'reconciliation_late']);
  t.isRecoveryFunctionDown = false;
  await keepHouse(t, 10);
  expect([await problemsOf(t), (await toldOwner(t)).length]).toEqual([[200], 4]);
});
