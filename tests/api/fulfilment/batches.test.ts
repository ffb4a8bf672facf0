import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { failure, isStorageWrite } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const USPS = '9400111899223197428490';
const upload = async (t, shipments, preview = false) =>
  succeeded(await t.staff().post('/api/admin/shipments', { shipments, preview }));
const labelsOf = async (t, query = '') =>
  parse(await t.staff().get(`/api/admin/labels.csv${query}`), { bom: true, columns: true });

test('To ship is oldest first, shows what is left to pack, and is searched by it', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.hoodie, { size: 'L', color: 'Black' });
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  await shopper.buy(IDS.hoodie, { size: 'M', color: 'Black' });
  await t.staff().post('/api/admin/orders/100002/ship', { ...SHIPMENT, lines: [{ line: 0, quantity: 1 }] });
  const found = async (query) =>
    (await t.staff().get(`/api/admin/orders?filter=open&first=oldest&${query}`)).rows.map(
      ({ items }) => items,
    );

  const [large, medium] = ['1 × Hoodie (Black / L)', '1 × Hoodie (Black / M)'];
  expect(await found('search=hoodies')).toEqual([large, medium]);
  for (const query of ['search=black hoodie m', 'search=h-blk-m', 'after=100001'])
    expect(await found(query)).toEqual([medium]);
  expect(await found('search=cap')).toEqual([]);
});

test('the label file has each order that is ready, with its weight if all its items have one', async () => {
  const t = await openTestShop({
    products: fixtureProducts({ cap: { variants: [{ sku: 'CAP', stock: 9, grams: 100 }] } }),
  });
  await t
    .shopper()
    .buy(
      IDS.cap,
      { quantity: 2 },
      { ...ZOE, name: '=1+1', address: { ...ZOE.address, state: 'MA', postalCode: '02138' } },
    );
  await t.shopper().buy(IDS.pin);
  await placeOrder(t, IDS.cap, {}, '4000 0000 0000 0259');
  await (await placeOrder(t, IDS.cap)).post('ship', SHIPMENT);

  expect(await labelsOf(t)).toMatchObject([
    {
      'Order ID': 'PS-100001',
      Name: "'=1+1",
      Zipcode: '02138',
      Country: 'US',
      'Weight (oz)': '7.1',
      'Rubber Stamp 1': '2 × Cap',
    },
    { 'Order ID': 'PS-100002', 'Weight (oz)': '' },
  ]);
  expect(await labelsOf(t, '?serials=100003,100002')).toMatchObject([{ 'Order ID': 'PS-100002' }]);
});

test('tracking numbers are saved as the preview said, each shopper gets one mail, and a second upload changes nothing', async () => {
  const t = await openTestShop();
  for (let count = 0; count < 4; count++) await t.shopper().buy(IDS.cap);
  await (await placeOrder(t, IDS.cap)).post('cancel', { restock: true });
  await placeOrder(t, IDS.cap, {}, '4000 0000 0000 0259');
  await (await placeOrder(t, IDS.cap)).post('ship', SHIPMENT);
  const shipments = [
    ['PS-100001', USPS],
    ['#100002', '1Z999AA10123456784'],
    ['ps-100001', USPS],
    ['PS-100003', '9.4001118992232E+021'],
    ['PS-100004', '111'],
    ['PS-100004', '222'],
    ['PS-100005', '333'],
    ['PS-100006', '444'],
    ['PS-100007', '555'],
    ['PS-100999', '666'],
    ['XY-100002', '1Z999AA10123456784'],
  ].map(([number, trackingNumber]) => ({ number, trackingNumber }));
  const shippedMails = async () =>
    (await t.subjectsTo(ZOE.email)).filter((subject) => subject.includes('shipped')).length;

  const preview = await upload(t, shipments, true);
  expect(await shippedMails()).toBe(1);
  const outcomes = await upload(t, shipments);
  expect([outcomes.refused, outcomes.saved.length]).toEqual([preview.refused, preview.saved.length]);
  expect(outcomes.saved.map(({ carrier }) => carrier).sort()).toEqual(['UPS', 'USPS']);
  expect(outcomes.refused.map(({ reason }) => reason)).toEqual(
    [
      'digits are lost',
      'several',
      'several',
      'cancelled',
      'disputed',
      'shipped already',
      'no such',
      'no such',
    ].map((words) => expect.stringContaining(words)),
  );

  const before = await t.orders();
  expect((await upload(t, shipments)).saved).toEqual([]);
  expect([await t.orders(), await shippedMails()]).toEqual([before, 3]);
});

test('a batch writes the list once, and one that is cut off is finished by sending it again', async () => {
  const t = await openTestShop();
  for (let count = 0; count < 5; count++) await t.shopper().buy(IDS.cap);
  const numbers = [1, 2, 3, 4, 5].map((last) => `PS-10000${last}`);
  const shipments = numbers.map((number) => ({ number, trackingNumber: `T-${number}` }));
  t.intercept = (request, proceed) =>
    isStorageWrite(request) && request.url.endsWith('/orders/100003') ? failure() : proceed(request);
  expect((await t.staff().post('/api/admin/shipments', { shipments })).status).toBe(503);
  t.intercept = (request, proceed) => proceed(request);

  expect((await upload(t, shipments)).saved).toMatchObject([{ number: 'PS-100003' }]);
  expect((await t.staff().get('/api/admin/orders')).counts).toMatchObject({ open: 0, shipped: 5 });
  expect((await t.subjectsTo(ZOE.email)).filter((subject) => subject.includes('shipped'))).toHaveLength(5);

  t.calls.length = 0;
  expect((await t.staff().post('/api/admin/deliveries', { numbers })).body.saved).toHaveLength(5);
  expect(t.calls.filter(({ method, url }) => method === 'PUT' && url.includes('/order-list/'))).toHaveLength(
    1,
  );
  expect((await t.staff().get('/api/admin/orders?filter=shipped')).rows).toEqual([]);
});
