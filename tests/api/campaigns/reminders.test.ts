import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { backUp, repair, wipe } from '../../support/backups.ts';
import { GOOD_CARD, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { askToJoin, joinList } from '../../support/list.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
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

async function deliver(t) {
  const order = await placeOrder(t, IDS.hoodie, { size: 'M', color: 'Black' });
  succeeded(await order.post('ship', SHIPMENT));
  succeeded(await order.post('deliver'));
  return order;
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
  [
    'the box was unticked while another tab had emptied the bag',
    async (t, shopper) => {
      await shopper.call('DELETE', '/api/cart');
      await tick(shopper, false);
      await shopper.add(IDS.cap);
    },
  ],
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

test('no reminder goes while a slow bank has the payment, or after it has become an order', async () => {
  const t = await openTestShop();
  const shopper = await leaveCheckout(t);
  const opened = succeeded(await shopper.checkOut());
  succeeded(await shopper.pressPay(opened, ZOE));
  const pay = (processing) => shopper.post('/__sandbox/pay', { ...opened, card: GOOD_CARD, processing });
  await pay('begins');
  expect(await mailAfter(t, 5 * HOURS)).toEqual([]);
  await pay('ends');
  succeeded(await shopper.confirm(opened));
  expect(await mailAfter(t, 5 * HOURS)).toEqual([]);
});

test('a shopper who pressed Pay and never paid is reminded', async () => {
  const t = await openTestShop();
  const shopper = await leaveCheckout(t);
  succeeded(await shopper.pressPay(succeeded(await shopper.checkOut()), ZOE));
  await mailAfter(t, 5 * HOURS);
  expect(await mailAfter(t, HOURS)).toHaveLength(1);
});

test('an order from another device stops the reminder, though the list has the address with a +tag', async () => {
  const t = await openTestShop();
  const onList = ZOE.email.replace('@', '+drops@');
  await joinList(t, onList);
  await leaveCheckout(t);
  await t.shopper().buy(IDS.cap);
  await mailAfter(t, 5 * HOURS);
  expect(await t.subjectsTo(onList)).toEqual([expect.stringContaining('Confirm your sign-up')]);
});

test('a checkout that is left an hour after an order gets its own reminder', async () => {
  const t = await openTestShop();
  const shopper = await leaveCheckout(t);
  await shopper.buy(IDS.cap);
  await t.settled();
  t.wait(HOURS);
  await shopper.add(IDS.tee);
  await tick(shopper);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);
});

test('the box brings a reminder, but no request for a review, after a sign-up in the footer that was never confirmed', async () => {
  const t = await openTestShop();
  await askToJoin(t, ZOE.email);
  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);
  await deliver(t);
  expect(await mailAfter(t, 4 * DAYS, review)).toEqual([]);
});

test.each([
  ['the first tick has lapsed', () => undefined],
  ['an import of the address', (t) => t.staff().post('/api/admin/subscribers', { emails: [ZOE.email] })],
])("a reminder's quiet time and its unsubscribe link hold after %s", async (_, happen) => {
  const t = await openTestShop();
  await tick(await leaveCheckout(t), false);
  t.wait(29 * DAYS);
  await leaveCheckout(t);
  const [reminder] = await mailAfter(t, 5 * HOURS);
  t.wait(2 * DAYS);
  await happen(t);
  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);

  t.wait(20 * DAYS);
  await unsubscribe(t, reminder);
  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);
});

test('a buyer who ticked the box and never confirmed is asked about that order, and not about one a month later', async () => {
  const t = await openTestShop();
  succeeded(await t.shopper().post('/api/subscribe', { email: ZOE.email, source: 'checkout' }));
  await deliver(t);
  expect(await mailAfter(t, 4 * DAYS, review)).toHaveLength(1);
  t.wait(24 * DAYS);
  await deliver(t);
  expect(await mailAfter(t, 4 * DAYS, review)).toHaveLength(1);
});

test("an exchange's replacement brings no second request for a review", async () => {
  const t = await openTestShop();
  await joinList(t, ZOE.email);
  const order = await deliver(t);
  expect(await mailAfter(t, 4 * DAYS, review)).toHaveLength(1);
  t.wait(15 * DAYS);
  succeeded(await order.post('exchanges', { id: 'a-size-up', line: 0, quantity: 1, sku: 'H-BLK-L' }));
  succeeded(await order.post('ship', { ...SHIPMENT, trackingNumber: '1Z888' }));
  succeeded(await order.post('deliver'));
  expect(await mailAfter(t, 4 * DAYS, review)).toHaveLength(1);
});

test.each([
  ['a reminder', checkout, leaveCheckout, 5 * HOURS],
  ['a request for a review', review, deliver, 4 * DAYS],
])('%s is not sent again after the store is lost and restored', async (_, kind, begin, wait) => {
  const t = await openTestShop();
  await joinList(t, ZOE.email);
  await begin(t);
  const backup = await backUp(t);
  expect(await mailAfter(t, wait, kind)).toHaveLength(1);
  await wipe(t);
  await repair(t, backup);
  expect(await mailAfter(t, HOURS, kind)).toHaveLength(1);
});

test('somebody who left is neither reminded nor imported after a restore from before the list knew them', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, email: 'other@example.com' });
  const backup = await backUp(t);
  await leaveCheckout(t);
  await unsubscribe(t, (await mailAfter(t, 5 * HOURS))[0]);
  await wipe(t);
  await repair(t, backup);

  await leaveCheckout(t);
  expect(await mailAfter(t, 5 * HOURS)).toHaveLength(1);
  const imported = await t.staff().post('/api/admin/subscribers', { emails: [ZOE.email] });
  expect(imported.body).toMatchObject({ added: 0, left: 1 });
});
