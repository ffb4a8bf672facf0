import { expect, test } from 'vitest';
import { inChunks } from '../../../src/domain/lists.ts';
import { sum } from '../../../src/domain/money.ts';
import { readOrdersFile } from '../../../src/spreadsheets/shopify/orders-file.ts';
import { openWatchedShop } from '../../support/backups.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failingWrites } from '../../support/network.ts';
import { shopifyOrdersCsv } from '../../support/shopify-orders.ts';
import { OLD_CUSTOMER, OLD_ORDER } from '../../support/shopify-records.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const send = (t, records) => t.staff().post('/api/admin/imports', records);
const customersOf = async (t) => (await t.staff().get('/api/admin/customers')).rows;
const ordersOf = (t, query) => t.staff().get(`/api/admin/orders?${query}`);

test('an imported order counts for its customer, can be found, and is in no queue or report', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.settled();
  const report = () => t.staff().get('/api/admin/report?from=2023-01-01&to=2026-12-31');
  const before = [await report(), await t.stored('stock'), t.mail.caught().length];
  succeeded(await send(t, { orders: [OLD_ORDER], customers: [OLD_CUSTOMER] }));
  await t.settled();

  expect([await report(), await t.stored('stock'), t.mail.caught().length]).toEqual(before);
  expect((await ordersOf(t, 'filter=open')).rows).toHaveLength(1);
  for (const query of ['search=1001', 'search=old tee', 'filter=imported-unshipped'])
    expect((await ordersOf(t, query)).imported, query).toMatchObject([
      { number: '#1001', day: '2023-05-04' },
    ]);
  const [{ id, ...row }] = await customersOf(t);
  expect(row).toMatchObject({ name: ZOE.name, orders: 2, spent: 5598 + 3500, tags: ['VIP'] });
  expect(await t.staff().get(`/api/admin/customers/${id}`)).toMatchObject({
    history: [{ number: 'PS-100001' }, { number: '#1001' }],
    consent: { state: 'subscribed' },
  });

  // A later export says that it has shipped. The customer's second import undoes nothing of staff's.
  await t.staff().call('PATCH', `/api/admin/customers/${id}`, { tags: [] });
  await send(t, { orders: [{ ...OLD_ORDER, isUnshipped: false }], customers: [OLD_CUSTOMER] });
  expect((await ordersOf(t, 'filter=imported-unshipped')).imported).toEqual([]);
  expect(await customersOf(t)).toMatchObject([{ orders: 2, tags: [] }]);
});

test('an erased customer does not come back with a file, and their orders keep their figures', async () => {
  const t = await openWatchedShop();
  await send(t, { orders: [OLD_ORDER], customers: [OLD_CUSTOMER] });
  await t.staff().call('PATCH', `/api/admin/customers/${(await customersOf(t))[0].id}`, { erase: true });
  await t.settled();
  await send(t, { orders: [OLD_ORDER, { ...OLD_ORDER, number: '#1002' }], customers: [OLD_CUSTOMER] });

  expect(JSON.stringify(await t.stored())).not.toMatch(/zoe@|Hart|Main St/i);
  expect((await ordersOf(t, 'filter=imported')).imported).toMatchObject([{ total: 4500 }, { total: 4500 }]);
});

test.each(['mailboxes/', 'customer-list/', 'imported-orders/'])(
  'an import that is cut off at %s resumes, its totals are right to the cent, and the same file again changes nothing',
  async (cutAt) => {
    const t = await openTestShop();
    const file = shopifyOrdersCsv({ count: 120, customers: 30, seed: 1 });
    const { orders } = readOrdersFile(new TextEncoder().encode(file.csv));
    const batches = inChunks(orders, 60);
    async function importAll() {
      // As the admin does, it saves only the batches in which its preview finds something new.
      for (const batch of batches)
        if ((await send(t, { orders: batch, preview: true })).body.orders.added > 0)
          succeeded(await send(t, { orders: batch }));
    }
    succeeded(await send(t, { orders: batches[0] }));
    expect((await failingWrites(t, cutAt, () => send(t, { orders: batches[1] }))).status).toBe(503);
    await importAll();

    const stored = Object.values(await t.stored('imported-orders/')).flat();
    expect([stored.length, sum(stored.map(({ total }) => total))]).toEqual([120, file.total]);
    const spent = sum(orders.map(({ email, total, refunded }) => (email ? total - refunded : 0)));
    expect(sum((await customersOf(t)).map((row) => row.spent))).toBe(spent);
    expect(t.mail.caught()).toEqual([]);

    t.calls.length = 0;
    for (const batch of batches) await send(t, { orders: batch });
    expect(t.calls.filter(({ method, url }) => method === 'PUT' && !url.includes('/tallies/'))).toEqual([]);
  },
);

test('the list, a search and a page each take at most 20 storage calls, however long the past', async () => {
  const t = await openTestShop();
  const customers = Array.from({ length: 200 }, (_, n) => ({
    ...OLD_CUSTOMER,
    email: `fan${n}@example.com`,
  }));
  const orders = Array.from({ length: 40 }, (_, n) => ({ ...OLD_ORDER, number: `#${500 * n}` }));
  await send(t, { customers, orders });
  for (let n = 0; n < 12; n++)
    await t.shopper().post('/api/contact', { ...ZOE, subject: `No. ${n}`, message: 'Hello' });
  const [{ id }] = await customersOf(t);
  await t.staff().get(`/api/admin/customers/${id}`);

  for (const path of ['', '?search=fan1&sort=spent', `/${id}`]) {
    await t.settled();
    t.calls.length = 0;
    succeeded(await t.staff().call('GET', `/api/admin/customers${path}`));
    expect(t.calls.length, path).toBeLessThanOrEqual(20);
  }
});
