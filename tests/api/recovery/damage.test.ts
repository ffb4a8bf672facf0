import { describe, expect, test } from 'vitest';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { backUp, openWatchedShop, problemsOf, repair, toldOwner } from '../../support/backups.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { joinList } from '../../support/list.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct } from '../../support/staff-edits.ts';
import { hire, OLIVE } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { REVIEW } from '../../support/write-samples.ts';
import { buyer, expectAgreement } from './books.ts';

const problemsToday = async (t) => (await t.staff().get('/api/admin/today')).problems;

describe.each([
  ['deleted', (t, key) => t.settled().then(() => t.blobs().delete(key))],
  ['damaged', (t, key) => t.settled().then(() => t.overwrite(key, '{"format":1,"data":'))],
])('%s', (_, spoil) => {
  test('edits stop the selling, are named, and come back with their price', async () => {
    const t = await openWatchedShop();
    succeeded(await editProduct(t, IDS.cap, { price: '60.00' }));
    await backUp(t);
    await spoil(t, 'edits');

    expect(await t.shopper().add(IDS.cap)).toMatchObject({ status: 503, body: { code: 'damaged_data' } });
    expect(await problemsOf(t)).toEqual([503, 'data_damaged']);
    expect(await problemsToday(t)).toMatchObject([
      { detail: expect.stringMatching(/edits to products.*Nothing can be bought.*Backups/) },
    ]);
    await repair(t);
    expect((await t.shopper().buy(IDS.cap)).lines).toMatchObject([{ unitPrice: 6000 }]);
    expect(await problemsOf(t)).toEqual([200]);
    expect(await toldOwner(t)).toEqual([
      'Problem: Data that the shop needs cannot be read',
      expect.stringMatching(/^Repaired from/),
      'Resolved: Data that the shop needs cannot be read',
    ]);
  });

  test('stock comes back with every sale, count and restock since the backup, and a payment under way gets its order', async () => {
    const t = await openWatchedShop();
    const order = await placeOrder(t, IDS.cap, { quantity: 2 });
    await backUp(t);
    await t.shopper().buy(IDS.cap);
    succeeded(await order.refund());
    succeeded(
      await t
        .staff()
        .post('/api/admin/inventory/adjustments', { reason: 'Torn', changes: [{ sku: 'CAP', by: -4 }] }),
    );
    await t.shopper().buy(IDS.cap);
    await t.shopper().buy(IDS.tee);
    const paying = t.shopper();
    const checkout = await paying.reachPayment(IDS.cap);
    await spoil(t, 'stock');
    await paying.pay(checkout);

    expect((await t.shopper().add(IDS.cap)).status).toBe(503);
    expect(await t.staff().get('/api/admin/inventory')).toMatchObject({
      message: expect.stringContaining('the stock'),
    });
    await repair(t);
    expect([await t.count('CAP'), await t.count('TEE')]).toEqual([
      { shelf: 12, held: 0 },
      { shelf: 39, held: 0 },
    ]);
    expect((await paying.confirm(checkout)).body.number).toBe('PS-100005');
    await expectAgreement(t);
  });

  test('stock that no backup has is rebuilt from the catalogue and the orders', async () => {
    const t = await openTestShop();
    await t.shopper().buy(IDS.cap);
    await spoil(t, 'stock');
    await repair(t, await backUp(t));
    expect((await t.shopper().buy(IDS.cap)).number).toBe('PS-100002');
    expect(await t.count('CAP')).toEqual({ shelf: 18, held: 0 });
  });

  test('reviews and subscribers are not started afresh, and an unsubscribe is not answered as done', async () => {
    const t = await openWatchedShop();
    const review = (title) => t.shopper().post(`/api/products/${IDS.cap}/reviews`, { ...REVIEW, title });
    succeeded(await review('First'));
    const key = await joinList(t, 'fan@example.com');
    await backUp(t);
    for (const lost of Object.keys({ ...(await t.stored('reviews/')), ...(await t.stored('subscribers/')) }))
      await spoil(t, lost);

    expect([
      (await review('Second')).status,
      (await t.shopper().post(`/api/unsubscribe/${key}`)).status,
    ]).toEqual([503, 503]);
    await repair(t);
    expect(await t.shopper().get(`/api/products/${IDS.cap}/reviews`)).toMatchObject([{ title: 'First' }]);
    expect(await t.staff().get('/api/admin/subscribers.csv')).toContain('fan@example.com');
  });

  test('staff leave the password working and the shop selling', async () => {
    const t = await openWatchedShop();
    const olive = await hire(t, OLIVE);
    await backUp(t);
    await spoil(t, 'staff');

    expect(await olive.get('/api/admin/today')).toMatchObject({
      message: expect.stringContaining('Only the admin password'),
    });
    await t.shopper().buy(IDS.cap);
    expect(await problemsOf(t)).toEqual([200, 'records_damaged']);
    await repair(t);
    expect(await t.staff().get('/api/admin/staff')).toMatchObject([{ name: 'Olive' }]);
  });

  test('an order is named in the label file, spoils nothing else, and comes back from Stripe', async () => {
    const t = await openWatchedShop();
    for (const name of ['ana', 'ben', 'cat']) await t.shopper().buy(IDS.cap, {}, buyer(name));
    await spoil(t, 'orders/100002');

    expect(await t.staff().get('/api/admin/labels.csv')).toMatch(
      /"PS-100002","Could not be read"[^]*"ana"[^]*"cat"/,
    );
    await t.settled();
    expect(await problemsToday(t)).toMatchObject([
      { code: 'records_damaged', detail: expect.stringContaining('order 100002') },
    ]);
    await applyErasure(t.shop(), await planErasure(t.shop(), 'ana@example.com'));
    expect(await t.staff().get('/api/admin/labels.csv')).toContain('PS-100002');
    await repair(t);

    expect((await t.orders()).map(({ customer, flags }) => [customer?.name, flags])).toEqual([
      [undefined, []],
      ['ben', ['recovered']],
      ['cat', []],
    ]);
    expect(await t.mailTo('ben@example.com')).toHaveLength(1);
    expect([await t.count('CAP'), await problemsToday(t)]).toEqual([{ shelf: 17, held: 0 }, []]);
    await expectAgreement(t);
  });

  test('an order that shipped after its backup comes back flagged, with its refund', async () => {
    const t = await openWatchedShop();
    const order = await placeOrder(t, IDS.cap, { quantity: 2 });
    await backUp(t);
    succeeded(await order.post('ship', SHIPMENT));
    succeeded(await order.refund());
    await spoil(t, 'orders/100001');
    await repair(t);

    expect(await order.read()).toMatchObject({ flags: ['recovered'], refunds: [{ id: 'refund-one' }] });
    expect(await t.staff().get('/api/admin/labels.csv')).not.toContain('PS-100001');
    await expectAgreement(t);
  });
});
