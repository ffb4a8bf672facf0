import { expect, test } from 'vitest';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import {
  backUp,
  download,
  goBack,
  openWatchedShop,
  problemsOf,
  repair,
  restoreFile,
  toldOwner,
  wipe,
} from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { askToJoin } from '../../support/list.ts';
import { failingWrites } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct, NEW_PRODUCT, TEN_OFF } from '../../support/staff-edits.ts';
import { hire, OLIVE, PAT } from '../../support/team.ts';
import { REVIEW } from '../../support/write-samples.ts';
import { buyer, expectAgreement } from './books.ts';

const priceOf = async (t, id) => (await t.shopper().get(`/api/products/${id}`)).price;

/** A backup, after which somebody is removed, somebody erased and somebody unsubscribed. */
async function backUpThenRemovePeople(t) {
  const [olive, pat] = [await hire(t, OLIVE), await hire(t, PAT)];
  const key = await askToJoin(t, 'fan@example.com');
  succeeded(await t.shopper().call('PUT', `/api/subscribe/${key}`, {}));
  const order = await placeOrder(t, IDS.tee);
  succeeded(
    await order.shopper.post(`/api/products/${IDS.tee}/reviews`, { ...REVIEW, customerName: ZOE.name }),
  );
  const backup = await backUp(t);
  t.wait(1);
  succeeded(await t.staff().call('DELETE', `/api/admin/staff/${olive.id}`));
  succeeded(await t.shopper().post(`/api/unsubscribe/${key}`));
  await applyErasure(t.shop(), await planErasure(t.shop(), ZOE.email));
  return { backup, olive, pat };
}

async function expectNobodyBack(t, olive) {
  expect(JSON.stringify(await t.stored())).not.toMatch(/zoe@|Zoë|olive@|fan@/);
  expect((await olive.call('GET', '/api/admin/session')).status).toBe(401);
}

test("going back undoes staff's changes, and nothing that has happened to orders or people", async () => {
  const t = await openWatchedShop();
  const staff = t.staff();
  await t.shopper().buy(IDS.cap, { quantity: 2 }, buyer('ana'));
  const { backup, olive, pat } = await backUpThenRemovePeople(t);
  const price = await priceOf(t, IDS.cap);
  for (const name of ['ben', 'cat']) await t.shopper().buy(IDS.cap, {}, buyer(name));
  const refund = {
    id: 'refund-one',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  succeeded(await staff.post('/api/admin/orders/100001/refunds', refund));
  succeeded(await staff.post('/api/admin/orders/100003/ship', SHIPMENT));
  succeeded(await staff.post('/api/admin/inventory/adjustments', { changes: [{ sku: 'CAP', by: 500 }] }));
  succeeded(await editProduct(t, IDS.cap, { price: '1.00' }));
  succeeded(await staff.post('/api/admin/products', { product: NEW_PRODUCT }));
  succeeded(await staff.post('/api/admin/codes', TEN_OFF));
  await t.settled();
  const [orders, stored] = [await t.orders(), await t.stored()];

  const { changes } = (
    await staff.post('/api/admin/backups', {
      id: 'a-preview',
      restore: backup.id,
      mode: 'go-back',
      preview: true,
    })
  ).body;
  expect(changes).toEqual([
    'Changed back: the discount codes.',
    expect.stringMatching(/^Products changed back, or hidden if newer: .+, .+\.$/),
    'Counts, deliveries and write-offs undone: 2 variants. Sales and returns stand.',
  ]);
  expect(await t.stored()).toEqual(stored);
  const { rows, lastOutcome } = await goBack(t, backup);
  expect(lastOutcome.outcome.slice(1)).toEqual(changes);
  await goBack(t, backup);

  expect(await t.orders()).toEqual(orders);
  expect(await t.count('CAP')).toEqual({ shelf: 17, held: 0 });
  expect([await priceOf(t, IDS.cap), await staff.get('/api/admin/codes')]).toEqual([price, []]);
  expect((await t.shopper().get('/api/products')).map(({ name }) => name)).not.toContain(NEW_PRODUCT.name);
  expect((await t.shopper().buy(IDS.pin, {}, buyer('dan'))).number).toBe('PS-100005');
  expect((await pat.call('GET', '/api/admin/session')).status).toBe(200);
  await expectNobodyBack(t, olive);
  await expectAgreement(t);

  await goBack(
    t,
    rows.find(({ reason }) => reason === 'before-restore'),
  );
  expect([await priceOf(t, IDS.cap), (await t.count('CAP')).shelf]).toEqual(['1.00', 517]);
});

test('nobody who was removed or erased returns when the whole store comes back from an earlier backup', async () => {
  const t = await openWatchedShop();
  const { backup, olive, pat } = await backUpThenRemovePeople(t);
  await wipe(t);
  expect(await problemsOf(t)).toEqual([503, 'data_damaged', 'records_damaged']);
  await repair(t, backup);

  await expectNobodyBack(t, olive);
  expect(await t.staff().get('/api/admin/staff')).toMatchObject([{ name: 'Pat' }]);
  expect((await pat.call('GET', '/api/admin/session')).status).toBe(401);
  await expectAgreement(t);
});

test("an erased customer's order comes back from Stripe without her", async () => {
  const t = await openWatchedShop();
  const backup = await backUp(t);
  await t.shopper().buy(IDS.cap);
  await t.settled();
  await applyErasure(t.shop(), await planErasure(t.shop(), ZOE.email));
  await wipe(t);
  await repair(t, backup);
  expect(await t.orders()).toMatchObject([{ customer: null }]);
  expect(JSON.stringify(await t.stored())).not.toMatch(/zoe@|Zoë/);
});

test("with both stores gone, last night's download and Stripe bring back every card order, today's included", async () => {
  const t = await openWatchedShop();
  succeeded(await t.staff().post('/api/admin/codes', { ...TEN_OFF, uses: 1 }));
  await t.shopper().buy(IDS.cap, {}, buyer('ana'));
  const file = await download(t, await backUp(t));
  t.wait(600);
  await t.runHousekeeping();
  const ben = t.shopper();
  await ben.add(IDS.hoodie, { size: 'L' });
  succeeded(await ben.call('PUT', '/api/bag/code', { code: TEN_OFF.code }));
  const receipt = await ben.buy(IDS.cap, { quantity: 2 }, buyer('ben'));
  succeeded(await t.staff().post('/api/admin/orders/100002/refunds', { id: 'refund-one', amount: 500 }));
  succeeded(
    await t.staff().post('/api/admin/orders', {
      id: 'at-the-stall',
      pay: 'in_person',
      lines: [{ sku: 'PIN', quantity: 1 }],
    }),
  );
  const [cat, dan] = [t.shopper(), t.shopper()];
  await cat.pay(await cat.reachPayment(IDS.cap, {}, buyer('cat')), { webhooks: 0 });
  const leftOpen = await dan.reachPayment(IDS.cap, {}, buyer('dan'));
  await t.settled();
  const facts = ({ number, token, customer, lines, totals, delivery, discountCode }) => ({
    number,
    token,
    customer,
    lines,
    totals,
    delivery,
    discountCode,
  });
  const before = (await t.orders()).slice(0, 2).map(facts);
  const mailToBen = await t.subjectsTo('ben@example.com');

  await wipe(t, { andBackups: true });
  await restoreFile(t, file);
  expect(await problemsOf(t)).toEqual([503, 'restoring']);
  await t.runHousekeeping();
  await t.settled();

  const orders = await t.orders();
  expect(orders.slice(0, 2).map(facts)).toEqual(before);
  expect(orders.map(({ number, customer, flags }) => [number, customer.name, flags])).toEqual([
    ['PS-100001', 'ana', ['recovered']],
    ['PS-100002', 'ben', ['recovered']],
    ['PS-101003', 'cat', []],
  ]);
  expect(await ben.get('/api/orders')).toMatchObject([{ number: receipt.number }]);
  expect(await t.subjectsTo('ben@example.com')).toEqual(mailToBen);
  expect(await t.mailTo('cat@example.com')).toHaveLength(1);
  expect(await t.count('CAP')).toEqual({ shelf: 16, held: 0 });
  expect((await t.staff().get('/api/admin/codes'))[0]).toMatchObject({ used: 1 });
  expect(await dan.pay(leftOpen)).toMatchObject({ status: 'canceled' });
  expect(await toldOwner(t)).toContain('Records that were missing are back from Stripe');
  expect(await problemsOf(t)).toEqual([200]);
  await expectAgreement(t);
});

test('a backup that sales overtake at every step still restores them all, with the stock right', async () => {
  const t = await openWatchedShop();
  const blobs = t.blobs();
  let sales = 0;
  let selling = Promise.resolve();
  const sell = () =>
    (selling = selling.then(() => sales < 8 && t.shopper().buy(IDS.cap, {}, buyer(`shopper${++sales}`))));
  const overtaken = (call) => (key) =>
    sell()
      .then(() => call(key))
      .finally(sell);
  const backup = await takeBackup(
    { ...t.shop(), blobs: { ...blobs, get: overtaken(blobs.get), list: overtaken(blobs.list) } },
    'asked',
  );
  await t.shopper().buy(IDS.cap);

  await wipe(t);
  await repair(t, backup);
  expect(await t.orders()).toHaveLength(9);
  expect(await t.count('CAP')).toEqual({ shelf: 11, held: 0 });
  await expectAgreement(t);
});

test('while going back, checkout is closed, and a shopper who was already paying gets their order', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  const file = await download(t, await backUp(t));
  succeeded(await t.staff().post('/api/admin/codes', TEN_OFF));
  const [paying, late] = [t.shopper(), t.shopper()];
  const checkout = await paying.reachPayment(IDS.cap);
  await late.add(IDS.cap);

  await failingWrites(t, '/discounts', () => expect(restoreFile(t, file, true)).rejects.toThrow());
  expect(await late.checkOut()).toMatchObject({ status: 503, body: { code: 'restoring' } });
  expect(await problemsOf(t)).toEqual([503, 'restoring']);
  await paying.pay(checkout);
  await restoreFile(t, file, true);

  expect((await late.checkOut()).status).toBe(200);
  expect(await t.count('CAP')).toEqual({ shelf: 18, held: 1 });
  await expectAgreement(t);
});

test('a shopper need not wait for housekeeping to finish a restore', async () => {
  const t = await openWatchedShop();
  const file = await download(t, await backUp(t));
  await t.shopper().buy(IDS.cap);
  await wipe(t);
  await restoreFile(t, file);
  expect((await t.shopper().buy(IDS.cap)).number).toBe('PS-101002');
  expect(await t.count('CAP')).toEqual({ shelf: 18, held: 0 });
});

test('an order that a new site took before its restore gets another number, and its buyer sees no other', async () => {
  const t = await openWatchedShop();
  for (const name of ['ana', 'ben']) await t.shopper().buy(IDS.cap, {}, buyer(name));
  const file = await download(t, await backUp(t));
  await wipe(t, { andBackups: true });
  const early = t.shopper();
  await early.buy(IDS.cap, {}, buyer('cat'));
  await t.settled();

  await restoreFile(t, file);
  await t.runHousekeeping();
  await expectAgreement(t);
  expect((await t.orders()).map(({ customer }) => customer.name)).toEqual(['ana', 'ben', 'cat']);
  expect(await early.get('/api/orders')).toMatchObject([{ number: 'PS-101003', customer: { name: 'cat' } }]);
  expect(await t.count('CAP')).toEqual({ shelf: 17, held: 0 });
});

test('a document from a newer version is left by a repair, and survives going back in the backup made first', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  const backup = await backUp(t);
  const newer = '{"format":99,"data":"from the future"}';
  await t.overwrite('orders/100001', newer);

  await repair(t, backup);
  expect((await t.blobs().get('orders/100001')).text).toBe(newer);
  const { rows } = await goBack(t, backup);
  expect(await t.staff().get('/api/admin/orders/100001')).toMatchObject({ customer: ZOE });
  const pieces = await Promise.all(
    [1, 2].map((piece) => t.staff().get(`/api/admin/backups?file=${rows[0].id}&piece=${piece}`)),
  );
  expect(pieces.join('')).toContain('from the future');
});

test('backups that are taken after a loss keep what was lost, without the erased, and restore every sale since', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  await backUp(t);
  await t.shopper().buy(IDS.cap, {}, buyer('ben'));
  await t.settled();
  await t.overwrite('orders/100001', 'spoilt');
  await applyErasure(t.shop(), await planErasure(t.shop(), ZOE.email));
  t.wait(120);
  await backUp(t);
  await wipe(t);
  t.wait(5 * 24 * 60);
  await repair(t, await backUp(t));

  expect((await t.orders()).map(({ customer }) => customer?.name)).toEqual([undefined, 'ben']);
  expect(await t.count('CAP')).toEqual({ shelf: 18, held: 0 });
});

test('a damaged backup is refused before checkout closes', async () => {
  const t = await openWatchedShop();
  await t.shopper().buy(IDS.cap);
  const backup = await backUp(t);
  const [{ partIds }] = await t.shop().store.read(documents.backupList);
  await t.overwrite(`safe/parts/${partIds[1]}`, 'spoilt');
  expect((await goBack(t, backup)).lastOutcome.outcome).toEqual([
    expect.stringContaining('cannot be restored'),
  ]);
  expect(await problemsOf(t)).toEqual([200]);
});

test('details that a shopper has cleared raise no alarm, and no repair brings them back', async () => {
  const t = await openWatchedShop();
  const shopper = t.shopper();
  await shopper.buy(IDS.cap);
  const backup = await backUp(t);
  succeeded(await shopper.call('DELETE', '/api/account'));
  await backUp(t);
  expect(await problemsOf(t)).toEqual([200]);
  await repair(t, backup);
  expect(await shopper.get('/api/orders')).toEqual([]);
});
