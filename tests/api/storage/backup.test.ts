import { expect, test } from 'vitest';
import { takeBackup } from '../../../tools/data/backup.ts';
import { rebuildIndexes, isInUse, restore } from '../../../tools/data/restore.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct, NEW_PRODUCT, photo, TEN_OFF } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { REVIEW } from '../../support/write-samples.ts';

async function trade(t) {
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  succeeded(await order.post('ship', SHIPMENT));
  succeeded(await order.refund());
  succeeded(await order.shopper.post(`/api/products/${IDS.cap}/reviews`, REVIEW));
  succeeded(
    await t
      .staff()
      .call('PATCH', `/api/admin/products/${IDS.pin}/inventory`, { inventory: { 'One Size': 7 } }),
  );
  succeeded(
    await t
      .shopper()
      .post(`/api/products/${IDS.hoodie}/waitlist`, { email: ZOE.email, size: 'S', color: 'Black' }),
  );
  await sendQuote(t.staff());
  succeeded(await t.staff().post('/api/admin/codes', TEN_OFF));
  const { src } = succeeded(await t.staff().post('/api/admin/photos', { jpeg: await photo() }));
  succeeded(await editProduct(t, IDS.coat, { name: 'Long Coat', images: [{ src }] }));
  succeeded(await t.staff().post('/api/admin/products', { product: NEW_PRODUCT }));
  await t.shopper().reachPayment(IDS.tee);
  await t.settled();
  t.faults.mailDown = true;
  succeeded(
    await t
      .shopper()
      .post('/api/contact', { name: ZOE.name, email: ZOE.email, subject: 'Hello', message: 'A question.' }),
  );
  await t.settled();
}

async function expectTrade(t) {
  const staff = t.staff();
  const [row] = (await staff.get('/api/admin/orders')).rows;
  expect(await staff.get(`/api/admin/orders/${row.serial}`)).toMatchObject({
    status: 'Shipped',
    customer: ZOE,
    totals: { total: 9998 },
    refunds: [{ status: 'succeeded' }],
  });
  expect(await t.count('CAP')).toEqual({ shelf: 19, held: 0 });
  expect(await t.count('PIN')).toEqual({ shelf: 7, held: 0 });
  expect(await t.count('TEE')).toEqual({ shelf: 40, held: 1 });
  expect(await t.shopper().get(`/api/products/${IDS.cap}/reviews`)).toMatchObject([REVIEW]);
  expect((await staff.get('/api/admin/messages')).messages).toMatchObject([{ subject: 'Hello' }]);
  expect(await staff.get('/api/admin/quotes')).toMatchObject([{ status: 'sent', total: 24091 }]);
  expect(await staff.get('/api/admin/codes')).toMatchObject([{ code: 'TEN-OFF' }]);
  expect(await t.count('SCARF')).toEqual({ shelf: 4, held: 0 });
  const { name, imageUrl } = await staff.get(`/api/products/${IDS.coat}`);
  const { headers } = await staff.call('GET', imageUrl.replace('/pictures/uploads', '/api/photos'));
  expect([name, headers.get('Content-Type')]).toEqual(['Long Coat', 'image/jpeg']);
}

test('a backup restored to an empty shop gives the same shop', async () => {
  const [before, after] = [await openTestShop(), await openTestShop()];
  await trade(before);
  const { entries, traded } = await takeBackup(before.blobs());
  await restore(after.blobs(), entries);

  expect(traded).toBe(false);
  expect(await after.stored()).toEqual(await before.stored());
  await expectTrade(after);
});

test('a restore leaves nothing of what the shop did after the backup, even over a bad line', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.settled();
  const { entries } = await takeBackup(t.blobs());
  await t.shopper().buy(IDS.tee);
  await t.settled();

  t.faults.storageLostReplyRate = 0.1;
  await restore(t.blobs(), entries);
  expect((await takeBackup(t.blobs())).entries).toEqual(entries);
});

test('a backup that a sale overtakes says so, and never leads to one number for two orders', async () => {
  const [t, restored] = [await openTestShop(), await openTestShop()];
  const blobs = t.blobs();
  const sellThenList = async (prefix) => (await t.shopper().buy(IDS.cap), blobs.list(prefix));
  const { entries, traded } = await takeBackup({ ...blobs, list: sellThenList });
  expect(traded).toBe(true);

  await restore(restored.blobs(), entries);
  await restored.shopper().buy(IDS.tee);
  expect(await restored.orders()).toHaveLength(2);
});

test('a new shop that has only been looked at is not in use, and one with a bag is', async () => {
  const t = await openTestShop();
  await t.runHousekeeping();
  await t.shopper().get('/api/health');
  await t.staff().get('/api/admin/inventory');
  expect(await isInUse(t.blobs())).toBe(false);
  await t.shopper().add(IDS.cap);
  expect(await isInUse(t.blobs())).toBe(true);
});

test('an order that is listed but gone spoils no export, and a restore takes it off the list', async () => {
  const t = await openTestShop();
  for (const id of [IDS.cap, IDS.pin]) await t.shopper().buy(id);
  await t.blobs().delete('orders/100002');
  expect(await t.staff().get('/api/admin/orders.csv')).toMatch(
    /"PS-100002",,"Could not be read"[^]*"PS-100001"/,
  );
  await rebuildIndexes(t.shop());
  expect(await t.staff().get('/api/admin/orders')).toMatchObject({
    rows: [{ serial: 100001 }],
    counts: { all: 1 },
  });
});
