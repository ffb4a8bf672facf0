import { expect, test } from 'vitest';
import { readRecord, RELEASES, reopen } from '../../releases/record.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const saveNote = (t, serial, note) => t.staff().call('PUT', `/api/admin/orders/${serial}/note`, { note });

test('a change sends only its own mail, even if the record of earlier mail is gone', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  await order.post('ship', SHIPMENT);
  for (const { key } of await t.blobs().list('mail/')) await t.blobs().delete(key);

  t.calls.length = 0;
  await saveNote(t, 100_001, 'Rang her.');
  expect(t.calls.filter(({ url }) => url.includes('/mail/'))).toEqual([]);
  await order.refund();
  expect((await t.subjectsTo(ZOE.email)).slice(1)).toEqual([
    'Your order has shipped',
    'Your refund is on its way',
  ]);
});

test('mail that could not be stored stays queued on the order, and is sent once by housekeeping', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  await t.settled();
  const plain = t.intercept;
  t.intercept = (request, proceed) => (request.url.includes('/mail/') ? failure() : proceed(request));
  const { body: shipped } = await order.post('ship', SHIPMENT);
  t.intercept = plain;

  await Promise.all([t.runHousekeeping(), t.runHousekeeping()]);
  expect((await t.subjectsTo(ZOE.email)).slice(1)).toEqual(['Your order has shipped']);
  // So a form that staff have open is not made stale by it.
  expect(await t.orders()).toMatchObject([{ version: shipped.version, queuedMail: [] }]);
});

test('each correction of a tracking number is mailed, even one back to the first, and a plain ship never corrects', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  await order.post('ship', SHIPMENT);
  expect((await order.post('ship', { ...SHIPMENT, trackingNumber: '1Z777' })).status).toBe(409);
  for (const trackingNumber of ['1Z888', '1Z999'])
    await order.post('ship', { ...SHIPMENT, trackingNumber, shipment: 0 });

  const mailed = (await t.mailTo(ZOE.email)).flatMap(
    ({ text }) => /Tracking number: (\S+)/.exec(text)?.[1] ?? [],
  );
  expect(mailed).toEqual(['1Z999', '1Z888', '1Z999']);
});

test('two units shipped under one tracking number, by two requests, both ship and are both mailed', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  for (const id of ['first-unit', 'second-unit'])
    await order.post('ship', { ...SHIPMENT, id, lines: [{ line: 0, quantity: 1 }] });
  expect(await order.read()).toMatchObject({ status: 'Shipped', shipments: { length: 2 } });
  expect(await t.mailTo(ZOE.email)).toHaveLength(3);
});

test.each(RELEASES)(
  'a change to an order of release %s sends none of its old mail again',
  async (release) => {
    const { t } = await reopen(release, await readRecord(release));
    await t.runHousekeeping();
    const sent = t.mail.caught().length;
    for (const { serial } of await t.orders())
      expect((await saveNote(t, serial, 'Looked at.')).status).toBe(200);
    await t.settled();
    expect(t.mail.caught().slice(sent)).toEqual([]);
  },
);

test("release 2's refund and exchange ids still count as repeats, and refuse other contents", async () => {
  const { t } = await reopen('2', await readRecord('2'));
  const post = async (action, body) =>
    (await t.staff().post(`/api/admin/orders/100006/${action}`, body)).status;
  const refund = { id: 'one-fewer', lines: [{ line: 0, quantity: 1 }], withFee: true, restock: true };
  const exchange = { id: 'one-larger', line: 0, quantity: 1, sku: 'PS-006-BLK-L' };
  const before = await t.staff().get('/api/admin/orders/100006');

  expect([await post('refunds', refund), await post('exchanges', exchange)]).toEqual([200, 200]);
  expect(await post('refunds', { ...refund, restock: false })).toBe(409);
  expect(await post('exchanges', { ...exchange, sku: 'PS-006-BLK-M' })).toBe(409);
  expect(await t.staff().get('/api/admin/orders/100006')).toEqual(before);
});
