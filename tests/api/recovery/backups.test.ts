import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { openBackupFile } from '../../../tools/data/backup-file.ts';
import {
  backUp,
  download,
  entriesIn,
  openWatchedShop,
  problemsOf,
  repair,
  restoreFile,
  wipe,
} from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct, NEW_PRODUCT, photo, TEN_OFF } from '../../support/staff-edits.ts';
import { REVIEW } from '../../support/write-samples.ts';

const DAY = 24 * 60;
const listOf = async (t) => (await t.staff().get('/api/admin/backups')).rows;
const keysRead = (t) =>
  t.calls.filter(({ method }) => method === 'GET').map(({ url }) => url.split(/shop-dev\//)[1]);

async function passDays(t, days) {
  for (let day = 0; day < days; day++) {
    t.wait(DAY);
    await t.runHousekeeping();
    await t.settled();
  }
}

/** Stores `count` documents of 100 KB, ten to a part. */
async function addPhotos(t, count) {
  for (let id = 0; id < count; id++)
    await t.shop().store.create(documents.photo(id), String(id).padEnd(100_000, 'x'));
}

test('a backup is made each night with no set-up, and thirty days of them are kept', async () => {
  const t = await openWatchedShop();
  await t.runHousekeeping();
  expect(await listOf(t)).toMatchObject([{ reason: 'nightly' }]);

  await t.shopper().buy(IDS.cap);
  await passDays(t, 2);
  expect((await listOf(t)).map(({ orders }) => orders)).toEqual([1, 1, 0]);
  t.wait(28 * DAY);
  await passDays(t, 1);
  expect((await listOf(t)).map(({ takenAt }) => (t.now - takenAt) / 60_000 / DAY)).toEqual([0, 29, 30]);
  const used = (await t.shop().store.read(documents.backupList)).flatMap(({ partIds }) => partIds);
  expect(await t.shop().store.list('safe/parts/')).toEqual(
    [...new Set(used)].map((id) => `safe/parts/${id}`).sort(),
  );
});

test('a night reads only what has changed, and shares the parts that have not', async () => {
  const t = await openWatchedShop();
  await addPhotos(t, 30);
  await t.shopper().buy(IDS.cap);
  await backUp(t);
  await t.shopper().buy(IDS.tee);
  await t.settled();
  t.calls.length = 0;
  await takeBackup(t.shop(), 'nightly');

  expect(keysRead(t).filter((key) => /^(orders|photos)\//.test(key))).toEqual(['orders/100002']);
  const [latest, earlier] = await t.shop().store.read(documents.backupList);
  expect(latest.partIds.filter((id) => earlier.partIds.includes(id))).toHaveLength(2);
  expect(latest.orders).toBe(2);
});

test('a first backup that is cut off goes on from where it was', async () => {
  const t = await openWatchedShop();
  await wipe(t, { andBackups: true });
  await addPhotos(t, 260);
  t.intercept = (request, proceed) => (request.url.endsWith('photos/99') ? failure() : proceed(request));
  await expect(takeBackup(t.shop(), 'nightly')).rejects.toThrow();
  t.intercept = (request, proceed) => proceed(request);
  t.calls.length = 0;

  expect((await takeBackup(t.shop(), 'nightly')).documents).toBe(260);
  expect(keysRead(t).filter((key) => key?.startsWith('photos/'))).toHaveLength(70);
});

test('a night notices what is damaged or gone, and keeps its last good copy for a later repair', async () => {
  const t = await openWatchedShop();
  for (const id of [IDS.cap, IDS.pin]) await t.shopper().buy(id);
  await sendQuote(t.staff());
  await backUp(t);
  await t.overwrite('quotes/1001', '{"format":1,');
  await t.blobs().delete('orders/100001');
  t.wait(3 * DAY);
  await backUp(t);
  const latest = await backUp(t);
  await t.runHousekeeping();
  expect(await problemsOf(t)).toEqual([200, 'records_damaged']);

  await repair(t, latest);
  expect(await t.staff().get('/api/admin/quotes/1001')).toMatchObject({ status: 'sent' });
  expect(await t.orders()).toHaveLength(2);
  expect(await problemsOf(t)).toEqual([200]);
});

test('a damaged part spoils no later backup', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  await backUp(t);
  const [{ partIds }] = await t.shop().store.read(documents.backupList);
  await t.overwrite(`safe/parts/${partIds[1]}`, 'spoilt');
  await passDays(t, 1);
  await t.runHousekeeping();
  await t.settled();
  const [latest] = await listOf(t);
  expect(latest.takenAt).toBe(t.now);
  expect((await entriesIn(await download(t, latest))).map(({ key }) => key)).toContain('orders/100001');
});

test('a download restored to a new site gives the same shop, and sends no old mail', async () => {
  const t = await openWatchedShop();
  const staff = t.staff();
  const order = await placeOrder(t, IDS.cap, { quantity: 2 });
  succeeded(await order.post('ship', SHIPMENT));
  succeeded(await order.refund());
  succeeded(
    await order.shopper.post(`/api/products/${IDS.cap}/reviews`, {
      ...REVIEW,
      comment: 'Warm all winter.\u2028Truly.',
    }),
  );
  succeeded(
    await staff.call('PATCH', `/api/admin/products/${IDS.pin}/inventory`, { inventory: { 'One Size': 7 } }),
  );
  await sendQuote(staff);
  succeeded(await staff.post('/api/admin/codes', TEN_OFF));
  const { src } = succeeded(await staff.post('/api/admin/photos', { jpeg: await photo() }));
  succeeded(await editProduct(t, IDS.coat, { name: 'Long Coat', images: [{ src }] }));
  succeeded(await staff.post('/api/admin/products', { product: NEW_PRODUCT }));
  await t.settled();
  t.faults.mailDown = true;
  succeeded(await t.shopper().post('/api/contact', { ...ZOE, subject: 'Hello', message: 'A question.' }));
  const file = await download(t, await backUp(t));
  const views = [
    'orders',
    'orders/100001',
    'inventory',
    'quotes',
    'codes',
    'messages',
    'reviews',
    `products/${IDS.coat}`,
  ];
  const look = () => Promise.all(views.map((view) => staff.get(`/api/admin/${view}`)));
  const [before, mail] = [await look(), t.mail.caught().length];

  await wipe(t, { andBackups: true });
  t.faults.mailDown = false;
  t.wait(5);
  await t.runHousekeeping();
  await t.settled();
  await restoreFile(t, file);
  await t.runHousekeeping();
  await t.settled();

  expect(await look()).toEqual(before);
  expect(t.mail.caught()).toHaveLength(mail);
  expect(await staff.get('/api/admin/mail')).toMatchObject([
    { reason: expect.stringContaining('from a backup') },
  ]);
  expect(await problemsOf(t)).toEqual([200]);
});

test.each([
  ['lacks its last piece', (text) => text.slice(0, text.lastIndexOf('{"key"'))],
  ['has a line too many', (text) => `${text}${text.split('\n')[1]}\n`],
  ['has a changed figure', (text) => text.replace('100001', '100002')],
])('a download that %s is refused', async (_, spoil) => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  const file = await download(t, await backUp(t));
  writeFileSync(file, spoil(readFileSync(file, 'utf8')));
  await expect(openBackupFile(file)).rejects.toThrow('is damaged');
});

test('a second restore is refused while one is waiting to run', async () => {
  const t = await openWatchedShop();
  const [{ id }] = await listOf(t);
  t.isRecoveryFunctionDown = true;
  succeeded(await t.staff().post('/api/admin/backups', { restore: id, id: 'first-restore' }));
  const second = await t
    .staff()
    .post('/api/admin/backups', { restore: id, id: 'second-restore', mode: 'go-back' });
  expect(second).toMatchObject({ status: 409, body: { message: expect.stringContaining('is running') } });
});
