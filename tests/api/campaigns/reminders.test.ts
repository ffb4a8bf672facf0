import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { joinList } from '../../support/list.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const HOURS = 60;
const DAYS = 24 * HOURS;
const { checkout, review } = settings.reminders;

const tick = async (shopper, remind = true) =>
  succeeded(await shopper.post('/api/subscribe', { email: ZOE.email, source: 'checkout', remind }));

async function leaveCheckout(t) {
  const shopper = t.shopper();
  await shopper.add(IDS.tee, { quantity: 2 });
  await shopper.checkOut();
  await tick(shopper);
  return shopper;
}

async function mailAfter(t, minutes, { subject } = checkout) {
  t.wait(minutes);
  await t.runHousekeeping();
  return (await t.mailTo(ZOE.email)).filter((mail) => mail.subject.includes(subject));
}

const unsubscribe = async (t, { text }) =>
  succeeded(await t.shopper().post(`/api/unsubscribe/${/leave=(\S+)/.exec(text)[1]}`));

test('a checkout that was left gets one reminder, whose link holds the items and nothing personal', async () => {
  const t = await openTestShop();
  await leaveCheckout(t);
  expect(await mailAfter(t, 3 * HOURS)).toEqual([]);
  const [{ text }] = await mailAfter(t, 2 * HOURS);
  expect(await mailAfter(t, 20 * DAYS)).toHaveLength(1);
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);

  const link = new URL(/http\S+utm_source=reminder\S+/.exec(text)[0]);
  expect(JSON.parse(decodeURIComponent(link.hash).replace(/^[^[]*/, ''))).toEqual([
    [IDS.tee, expect.any(String), 2],
  ]);
  expect(text).toContain(settings.returns.address.split('\n').at(-1));

  await t.shopper().buy(IDS.tee, { arrival: link.search });
  await t.settled();
  const { sources } = await t.staff().get('/api/admin/report?from=2026-03-01&to=2026-03-31&with=sources');
  expect(sources).toMatchObject({ remindersSent: 1, rows: [{ source: { name: 'reminder' }, orders: 1 }] });
});

test.each([
  [
    'an order from the same browser',
    (t, shopper) => shopper.buy(IDS.cap, {}, { ...ZOE, email: 'other@example.com' }),
  ],
  ['an order from another device', (t) => t.shopper().buy(IDS.cap)],
  ['the box was unticked', (t, shopper) => tick(shopper, false)],
  ['the bag was emptied', (t, shopper) => shopper.call('DELETE', '/api/cart')],
  [
    'an unsubscribe',
    async (t) => succeeded(await t.shopper().post(`/api/unsubscribe/${await joinList(t, ZOE.email)}`)),
  ],
  [
    'the item has sold out',
    async (t, shopper) => {
      const [{ sku }] = (await shopper.get('/api/bag')).items;
      t.wait(HOURS);
      await t.runHousekeeping();
      const changes = [{ sku, by: -(await t.count(sku)).shelf }];
      succeeded(
        await t.staff().post('/api/admin/inventory/adjustments', { changes, reason: 'Sold at a market' }),
      );
    },
  ],
  [
    'the owner has turned reminders off',
    (t) => (t.settings = { ...settings, reminders: { review, checkout: { ...checkout, on: false } } }),
  ],
])('no reminder goes after %s', async (_, happen) => {
  const t = await openTestShop();
  await happen(t, await leaveCheckout(t));
  await t.settled();
  expect(await mailAfter(t, 5 * HOURS)).toEqual([]);
});

test('many checkouts in one name bring one reminder, and none ever again once its unsubscribe is used', async () => {
  const t = await openTestShop();
  for (let n = 0; n < 3; n++) await leaveCheckout(t);
  const [reminder, ...more] = await mailAfter(t, 5 * HOURS);
  expect(more).toEqual([]);
  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);

  await unsubscribe(t, reminder);
  t.wait(60 * DAYS);
  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);
});

test('a reminder that the relay could not take goes later, once', async () => {
  const t = await openTestShop();
  await leaveCheckout(t);
  t.mail.limitBy(() => false);
  expect(await mailAfter(t, 5 * HOURS)).toEqual([]);
  t.mail.limitBy(() => true);
  expect(await mailAfter(t, HOURS)).toHaveLength(1);
  expect(await mailAfter(t, HOURS)).toHaveLength(1);
});

test.each([
  ['who is on the list is asked for a review once', true, 1],
  ['who is not on the list is not asked for a review', false, 0],
])('after a delivery, a buyer %s', async (_, isOnList, mails) => {
  const t = await openTestShop();
  if (isOnList) await joinList(t, ZOE.email);
  await t.shopper().buy(IDS.tee);
  succeeded(await t.staff().post('/api/admin/orders/100001/ship', SHIPMENT));
  succeeded(await t.staff().post('/api/admin/orders/100001/deliver'));
  await t.settled();

  expect(await mailAfter(t, 2 * DAYS, review)).toEqual([]);
  await mailAfter(t, 2 * DAYS, review);
  const asked = await mailAfter(t, 20 * DAYS, review);
  expect(asked.map(({ text }) => text)).toEqual(
    Array(mails).fill(expect.stringMatching(`/product/${IDS.tee}\\?review[^]*leave=`)),
  );
});
