import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { listPastOrders } from '../../../tools/bench/past-orders.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { openTestShop } from '../../support/test-shop.ts';

const list = (t, query = '') => t.staff().get(`/api/admin/orders${query}`);

test('an order is shipped, with one mail, and then delivered; no other move is allowed', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat);
  expect((await order.post('deliver')).body.message).toBe(
    'An order that is Processing cannot become Delivered.',
  );
  await Promise.all([order.post('ship', SHIPMENT), order.post('ship', SHIPMENT)]);
  await order.post('deliver');
  expect((await order.post('ship', { ...SHIPMENT, trackingNumber: '2' })).status).toBe(409);

  expect(await order.shopper.get('/api/orders')).toMatchObject([
    { status: 'Delivered', shipments: [SHIPMENT] },
  ]);
  expect((await t.mailTo(ZOE.email)).slice(1)).toMatchObject([
    { text: expect.stringContaining('ups.com/track?tracknum=1Z999') },
  ]);
});

test('an order without an address cannot ship until staff add one, which sends its confirmation', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  await shopper.pay((await shopper.bareCall()).body);
  const [{ serial, flagged }] = (await list(t, '?filter=attention')).rows;
  expect(flagged).toBe(true);
  expect((await t.staff().post(`/api/admin/orders/${serial}/ship`, SHIPMENT)).status).toBe(409);

  await t.staff().call('PUT', `/api/admin/orders/${serial}/customer`, ZOE);
  await t.staff().call('PUT', `/api/admin/orders/${serial}/note`, { note: 'Rang her.' });
  expect((await list(t)).counts.attention).toBe(0);
  expect(await t.mailTo(ZOE.email)).toHaveLength(1);
  expect(JSON.stringify(await shopper.get('/api/orders'))).not.toContain('Rang her');
});

test('an exchange moves the stock once, and is refused when the other size is gone', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', color: 'Black', quantity: 2 });
  const exchange = (id) => order.post('exchanges', { id, line: 0, quantity: 1, sku: 'H-NVY-M' });
  expect(
    (await Promise.all([exchange('first-try'), exchange('first-try')])).map(({ status }) => status),
  ).toEqual([200, 200]);
  await exchange('first-try');
  expect((await exchange('second-try')).body.code).toBe('not_enough_stock');

  expect((await order.read()).lines).toMatchObject([
    { sku: 'H-BLK-L', quantity: 1 },
    { sku: 'H-NVY-M', color: 'Navy', quantity: 1 },
  ]);
  expect([(await t.count('H-BLK-L')).shelf, (await t.count('H-NVY-M')).shelf]).toEqual([4, 0]);
});

test('the list is newest first, and can be searched', async () => {
  const t = await openTestShop({ now: Date.parse('2026-02-27T18:00:00Z') });
  await t.shopper().buy(IDS.belt);
  t.wait(3 * 24 * 60);
  await t.shopper().buy(IDS.coat, {}, { ...ZOE, name: 'Ana Ruiz', email: 'ana@example.com' });
  t.wait(24 * 60);
  const { number } = await t.shopper().buy(IDS.belt);

  expect(await list(t)).toMatchObject({
    rows: [{ number }, { name: 'Ana Ruiz' }, { day: '2026-02-27', shipBy: '2026-03-03' }],
  });
  for (const [search, count] of [
    [number, 1],
    ['ANA@', 1],
    ['zoe hart', 2],
    ['nobody', 0],
  ]) {
    expect((await list(t, `?search=${search}`)).rows).toHaveLength(count);
  }
});

test('the export keeps a formula as text', async () => {
  const t = await openTestShop();
  await t
    .shopper()
    .buy(IDS.coat, {}, { ...ZOE, name: '=1+1', address: { ...ZOE.address, line1: '@A1, "B"' } });
  const exported = async (period) =>
    parse(await t.staff().get(`/api/admin/orders.csv?period=${period}`), { columns: true, bom: true });
  expect(await exported('2026-03')).toMatchObject([
    { Name: "'=1+1", Address: `'@A1, "B"`, Total: '129.95', State: 'MT' },
  ]);
  expect(await exported('2026-04')).toEqual([]);
});

test('listing and placing orders cost the same storage calls with 10,000 listed as with 100', async () => {
  async function costsWith(count) {
    const t = await openTestShop();
    await placeOrder(t, IDS.tee);
    await listPastOrders(t.shop().store, {
      orders: count,
      perMonth: 300,
      until: t.now,
      timeZone: t.settings.timeZone,
    });

    const cost = async (work) => (
      (t.calls = []),
      await work(),
      await t.settled(),
      t.calls.filter(({ isStorage }) => isStorage).length
    );
    const placing = await cost(() => t.shopper().buy(IDS.tee));
    const listing = await cost(() => list(t));
    const first = await list(t);
    const second = await list(t, `?before=${first.next}`);
    expect([first.counts.all, first.rows.length, second.rows[0].serial]).toEqual([
      count + 1,
      25,
      first.rows.at(-1).serial - 1,
    ]);
    return { placing, listing };
  }
  const [few, many] = [await costsWith(100), await costsWith(10_000)];
  expect(many.placing).toBe(few.placing);
  // The rows shown may straddle two pages of the index.
  expect(many.listing).toBeLessThanOrEqual(few.listing + 1);
});

test('a corrected e-mail address gets the confirmation, and the link sent to the wrong one stops working', async () => {
  const t = await openTestShop();
  const { serial, token } = await (await placeOrder(t, IDS.cap)).read();
  await t.staff().call('PUT', `/api/admin/orders/${serial}/customer`, { ...ZOE, email: 'right@example.com' });
  expect((await t.shopper().call('GET', `/api/orders/${serial}-${token}`)).status).toBe(404);
  const [{ text }] = await t.mailTo('right@example.com');
  expect((await t.shopper().call('GET', `/api/orders/${text.match(/order=(\S+)/)[1]}`)).status).toBe(200);
});

test('the second click on Exchange changes nothing, even if it arrives whole in the middle of the first', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', color: 'Black', quantity: 2 });
  const exchange = () => order.post('exchanges', { id: 'one-click', line: 0, quantity: 1, sku: 'H-BLK-M' });
  const plain = t.intercept;
  t.intercept = async (request, proceed) => {
    if (request.method === 'PUT' && request.url.includes('/jobs/soon/order/')) {
      t.intercept = plain;
      await exchange();
    }
    return proceed(request);
  };
  expect((await exchange()).body.lines).toMatchObject([
    { size: 'L', quantity: 1 },
    { size: 'M', quantity: 1 },
  ]);
});
