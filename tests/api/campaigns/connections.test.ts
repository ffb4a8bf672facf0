import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { webhookSchema } from '../../../src/domain/traffic/marketing.schema.ts';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { backUp, repair, wipe } from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { askToJoin, joinList } from '../../support/list.ts';
import { failingWrites, failure } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const KEY = Buffer.alloc(32, 7);
const webhook = { url: 'https://hooks.example.com/shop', secret: `whsec_${KEY.toString('base64')}` };

const openConnectedShop = () => openTestShop({ settings: { ...settings, webhook } });
const isWebhook = ({ url }) => url.includes('hooks.example.com');

async function postedAfter(t, minutes) {
  await t.settled();
  t.wait(minutes);
  await t.runHousekeeping();
  return t.shopper().get('/__sandbox/posted');
}

const eventsAfter = async (t, minutes) => (await postedAfter(t, minutes)).map(({ body }) => JSON.parse(body));
const typesAfter = async (t, minutes) => (await eventsAfter(t, minutes)).map(({ type }) => type);

test('the webhook gets each event once, signed in the Standard Webhooks way', async () => {
  const t = await openConnectedShop();
  const { number } = await t.shopper().buy(IDS.tee);
  succeeded(await t.staff().post('/api/admin/orders/100001/ship', SHIPMENT));
  const refund = {
    id: 'the-one-refund',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  succeeded(await t.staff().post('/api/admin/orders/100001/refunds', refund));
  const key = await joinList(t, 'fan@example.com');
  await postedAfter(t, 5);
  for (let n = 0; n < 2; n++) await t.shopper().post(`/api/unsubscribe/${key}`);
  await postedAfter(t, 5);

  const posted = await postedAfter(t, 60);
  const events = Object.fromEntries(
    posted.map(({ body }) => JSON.parse(body)).map(({ type, data }) => [type, data]),
  );
  expect(posted).toHaveLength(5);
  expect(events).toMatchObject({
    'order.paid': { number, customer: { email: ZOE.email }, lines: [{ productId: IDS.tee, quantity: 1 }] },
    'order.shipped': { number, shipment: { carrier: SHIPMENT.carrier } },
    'order.refunded': { number, refund: { amount: events['order.paid'].totals.subtotal } },
    'subscriber.joined': { email: 'fan@example.com' },
    'subscriber.left': { email: 'fan@example.com' },
  });
  for (const { headers, body } of posted) {
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`,
    );
  }
});

test('a sale never calls the webhook, and an event that fails shows on Today until a later try succeeds', async () => {
  const t = await openConnectedShop();
  const tried = [];
  t.intercept = (request, proceed) =>
    isWebhook(request) ? (tried.push(request.headers.get('webhook-id')), failure()) : proceed(request);
  await t.shopper().buy(IDS.tee);
  await t.settled();
  expect(tried).toEqual([]);

  const failedEvents = async () => (await t.staff().get('/api/admin/today')).failedEvents;
  expect(await postedAfter(t, 5)).toEqual([]);
  expect(await failedEvents()).toBe(1);

  t.intercept = (request, proceed) => proceed(request);
  expect(await postedAfter(t, 30)).toMatchObject([{ headers: { 'webhook-id': tried[0] } }]);
  expect(await failedEvents()).toBe(0);
});

test('with no webhook, nothing is queued for one', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee);
  await t.settled();
  expect(Object.keys(await t.stored()).filter((key) => key.includes('webhook'))).toEqual([]);
});

test.each([
  ['a deploy preview', { deployContext: 'deploy-preview' }],
  ['a local run with no stand-in for the web', { env: { STAND_IN_WEB_URL: '' } }],
])("%s queues nothing for the owner's real webhook", async (_, options) => {
  const t = await openTestShop({ settings: { ...settings, webhook }, ...options });
  succeeded(await t.shopper().post('/api/subscribe', { email: ZOE.email }));
  const [[id, { subscriber }]] = Object.values(await t.stored('subscribers/')).flatMap(Object.entries);
  succeeded(await t.shopper().call('PUT', `/api/subscribe/${id}-${subscriber.token}`, {}));
  expect(Object.keys(await t.stored()).filter((key) => key.includes('webhook'))).toEqual([]);
});

test('a sign-up that waits is not sent once the person has left, nor a leaving once they are back', async () => {
  const t = await openConnectedShop();
  const leave = async (key) => succeeded(await t.shopper().post(`/api/unsubscribe/${key}`));
  await leave(await joinList(t, 'gone@example.com'));
  await leave(await joinList(t, 'back@example.com'));
  await joinList(t, 'back@example.com');

  expect((await eventsAfter(t, 5)).map(({ type, data }) => `${data.email} ${type}`).sort()).toEqual([
    'back@example.com subscriber.joined',
    'gone@example.com subscriber.left',
  ]);
  expect(await t.stored('webhook-events/')).toEqual({});
});

test('a confirmation that fails halfway has its event when it is tried again, and one the next day has none', async () => {
  const t = await openConnectedShop();
  const key = await askToJoin(t);
  const confirm = () => t.shopper().call('PUT', `/api/subscribe/${key}`, {});
  expect((await failingWrites(t, 'webhook-events/', confirm)).status).toBe(503);
  t.wait(1);
  succeeded(await confirm());
  expect(await typesAfter(t, 24 * 60)).toEqual(['subscriber.joined']);
  succeeded(await confirm());
  expect(await typesAfter(t, 5)).toEqual(['subscriber.joined']);
});

test('a corrected tracking number is told apart from a second parcel', async () => {
  const t = await openConnectedShop();
  const order = await placeOrder(t, IDS.tee);
  succeeded(await order.post('ship', SHIPMENT));
  await postedAfter(t, 5);
  const corrected = { ...SHIPMENT, trackingNumber: '1Z888' };
  succeeded(await order.post('ship', { ...corrected, shipment: 0 }));

  const shipped = (await eventsAfter(t, 5)).filter(({ type }) => type === 'order.shipped');
  expect(shipped.map(({ data }) => data.shipment)).toMatchObject([
    { ...SHIPMENT, formerNumbers: [] },
    { ...corrected, formerNumbers: [SHIPMENT.trackingNumber] },
  ]);
});

test('an order that takes the number of a lost one has an event with an id of its own', async () => {
  const t = await openConnectedShop();
  const { number } = await t.shopper().buy(IDS.tee);
  await postedAfter(t, 5);
  await wipe(t, { andBackups: true });
  expect(await t.shopper().buy(IDS.cap)).toMatchObject({ number });
  expect(new Set((await postedAfter(t, 5)).map(({ headers }) => headers['webhook-id'])).size).toBe(2);
});

test('an event that was waiting comes back with the store', async () => {
  const t = await openConnectedShop();
  await t.shopper().buy(IDS.tee);
  const backup = await backUp(t);
  await wipe(t);
  await repair(t, backup);
  expect(await typesAfter(t, 5)).toEqual(['order.paid']);
});

test("an erasure takes an order's waiting events, even from before its e-mail was corrected and from a backup", async () => {
  const t = await openConnectedShop();
  const order = await placeOrder(t, IDS.tee);
  const email = 'zoe.right@example.com';
  succeeded(await t.staff().call('PUT', '/api/admin/orders/100001/customer', { ...ZOE, email }));
  succeeded(await order.post('ship', SHIPMENT));
  const backup = await backUp(t);
  await applyErasure(t.shop(), await planErasure(t.shop(), email));
  expect(await t.stored('webhook-events/')).toEqual({});

  await wipe(t);
  await repair(t, backup);
  expect(await typesAfter(t, 5)).toEqual([]);
});

test.each(['http://hooks.example.com', 'https://localhost/x', 'https://10.0.0.1/x', 'https://[::1]/'])(
  'the settings refuse a webhook at %s',
  (url) =>
    expect(webhookSchema.safeParse({ ...webhook, url }).error.issues).toMatchObject([{ path: ['url'] }]),
);

test("the feed for Meta and TikTok has the same items as Google's, with their words for stock", async () => {
  const images = [{ src: 'https://cdn.example.com/hoodie.jpg' }];
  const t = await openTestShop({ products: fixtureProducts({ hoodie: { images } }) });
  const [google, meta] = await Promise.all(
    ['', '?for=meta'].map((query) => t.shopper().get(`/api/feed.xml${query}`)),
  );
  const valuesOf = (feed, tag) =>
    [...feed.matchAll(new RegExp(`<g:${tag}>(.*?)<`, 'g'))].map(([, value]) => value);
  expect(valuesOf(meta, 'id')).toEqual(valuesOf(google, 'id'));
  expect(valuesOf(meta, 'availability')).toEqual(
    valuesOf(google, 'availability').map((value) => value.replaceAll('_', ' ')),
  );
  expect(valuesOf(meta, 'availability')).toContain('in stock');
});
