import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { hire, PAT } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';

const adjust = (t, body) => t.staff().post('/api/admin/inventory/adjustments', body);
const historyOf = (t, query) => t.staff().get(`/api/admin/inventory/history?${query}`);

test('a delivery adds to whatever is there, once for each id, and tells those who wait', async () => {
  const t = await openTestShop();
  await t
    .shopper()
    .post(`/api/products/${IDS.hoodie}/waitlist`, { email: 'ana@example.com', size: 'S', color: 'Black' });
  const delivery = {
    id: 'delivery-one',
    changes: [
      { sku: 'H-BLK-S', by: 24 },
      { sku: 'COAT', by: 2 },
    ],
  };
  await t.shopper().buy(IDS.coat);
  await Promise.all([adjust(t, delivery), adjust(t, delivery)]);

  expect((await adjust(t, { ...delivery, changes: [{ sku: 'COAT', by: 3 }] })).status).toBe(409);
  expect(await Promise.all(['H-BLK-S', 'COAT'].map(t.count))).toMatchObject([{ shelf: 24 }, { shelf: 4 }]);
  expect(await t.mailTo('ana@example.com')).not.toEqual([]);
});

test('a write-off needs a reason, and takes nothing that is held or is not there', async () => {
  const t = await openTestShop();
  await t.shopper().reachPayment(IDS.coat);
  const changes = [
    { sku: 'CAP', by: -1 },
    { sku: 'COAT', by: -3 },
  ];

  expect((await adjust(t, { changes })).body.fields).toHaveProperty('reason');
  expect((await adjust(t, { changes, reason: 'Moths' })).body.message).toContain('Only 2 of Coat');
  expect((await adjust(t, { changes: [{ sku: 'GONE', by: 1 }] })).body.code).toBe('unknown_variant');
  expect(await historyOf(t, 'sku=CAP')).toEqual({ changes: [], next: null, opening: 20 });
});

test('a history says when, how many, why and who, and is the same after it has left the stock document', async () => {
  const t = await openTestShop();
  const pat = await hire(t, PAT);
  await t.shopper().buy(IDS.cap);
  await pat.post('/api/admin/inventory/adjustments', {
    reason: 'Stained',
    changes: [{ sku: 'CAP', by: -2 }],
  });
  await pat.post('/api/admin/inventory/changes', {
    basis: 'onHand',
    changes: [{ sku: 'CAP', expected: 18, count: 16 }],
  });

  const history = await historyOf(t, 'sku=CAP');
  expect(history).toMatchObject({
    opening: 20,
    changes: [
      { at: t.now, change: -2, left: 15, why: 'Count of what is on hand', by: 'Pat' },
      { at: t.now, change: -2, left: 17, why: 'Write-off: Stained', by: 'Pat' },
      { at: t.now, change: -1, left: 19, why: 'Sold in PS-100001', by: null },
    ],
  });
  await t.runHousekeeping();
  expect((await t.stored('stock')).stock.changes).toEqual([]);
  expect(await historyOf(t, 'sku=CAP')).toEqual(history);
});

test('a long history comes a year at a time', async () => {
  const t = await openTestShop();
  for (let month = 0; month < 14; month++) {
    await adjust(t, { changes: [{ sku: 'CAP', by: 1 }] });
    if (month === 6) await t.runHousekeeping();
    t.wait(31 * 24 * 60);
  }
  const latest = await historyOf(t, 'sku=CAP');
  expect([latest.changes.length, latest.opening]).toEqual([12, null]);
  expect(await historyOf(t, `sku=CAP&before=${latest.next}`)).toMatchObject({
    changes: [{ left: 22 }, { left: 21 }],
    next: null,
    opening: 20,
  });
});
