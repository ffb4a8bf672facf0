import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { ship } from '../../../src/domain/fulfilment/shipping.ts';
import { undoShipment } from '../../../src/domain/fulfilment/undo-shipment.ts';
import { indexOrders } from '../../../src/server/orders/order-index.ts';
import { readOrder } from '../../../src/server/orders/record.ts';
import { updateSearchIndex } from '../../../src/server/orders/search-index.ts';
import { readTrackingFile } from '../../../src/spreadsheets/tracking/tracking-file.ts';
import { NEW_YORK, ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { shelfOf } from '../../support/shelves.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const HOODIE_M = { size: 'M', color: 'Black' };
const shipFile = async (t, ...shipments) =>
  succeeded(await t.staff().post('/api/admin/shipments', { shipments }));
const correct = (t, customer) => t.staff().call('PUT', '/api/admin/orders/100001/customer', customer);

test.each([
  [
    'slips',
    'size',
    (t, order) => order.post('exchanges', { id: 'a-size-up', line: 0, quantity: 1, sku: 'H-BLK-L' }),
  ],
  ['slips', 'address', (t) => correct(t, { ...ZOE, address: NEW_YORK })],
  ['labels.csv', 'address', (t) => correct(t, { ...ZOE, address: NEW_YORK })],
])('after %s, an order with another %s ships only if staff choose', async (paper, _, change) => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, HOODIE_M);
  await t.staff().get(`/api/admin/${paper}?serials=100001`);
  succeeded(await change(t, order));
  expect((await shipFile(t, { number: '100001', ...SHIPMENT })).refused).toMatchObject([
    { reason: expect.stringContaining('This order has changed') },
  ]);
  expect((await order.post('ship', SHIPMENT)).body.code).toBe('order_changed');
  expect((await order.post('ship', { ...SHIPMENT, anyway: true })).body.status).toBe('Shipped');
});

test.each([false, true])(
  'a shipment can be undone, and the shopper is told (counted meanwhile: %s)',
  async (isCounted) => {
    const t = await openTestShop();
    const coats = shelfOf(t, IDS.coat, 'COAT');
    const order = await placeOrder(t, IDS.coat);
    await order.post('ship', SHIPMENT);
    if (isCounted) await coats.count(3);
    for (let tries = 0; tries < 2; tries++)
      await order.post('ship', { id: 'wrong-order', shipment: 0, undo: true });
    expect(await order.read()).toMatchObject({ status: 'Processing', shipments: [] });
    expect([await coats.onHand(), await coats.forSale(), await coats.listed('open')]).toEqual([3, 2, [1]]);
    expect((await t.subjectsTo(ZOE.email)).slice(1)).toEqual([
      'Your order has shipped',
      'Your order has not shipped yet',
    ]);
  },
);

test("undoing a parcel drops its own waiting e-mail, and no other parcel's", async () => {
  const t = await openTestShop();
  await placeOrder(t, IDS.cap, { quantity: 3 });
  const act = { at: t.now, by: 'Owner' };
  let order = await readOrder(t.shop(), 100001);
  for (const trackingNumber of ['1Z111', '1Z222', '1Z333'])
    order = ship(
      order,
      { tracking: { carrier: 'UPS', trackingNumber }, lines: [{ line: 0, quantity: 1 }] },
      act,
    );
  const { queuedMail, shipments } = undoShipment(order, 1, [], act);
  expect(queuedMail.map(({ kind, position }) => shipments[position]?.trackingNumber ?? kind)).toEqual([
    '1Z111',
    '1Z333',
    'unshipped',
  ]);
});

test('a tracking file keeps its carrier, finds an order by e-mail, and puts no number on two shoppers', async () => {
  const t = await openTestShop();
  for (const email of ['a@example.com', 'b@example.com', 'c@example.com', 'c@example.com', 'd@example.com'])
    await t.shopper().buy(IDS.cap, {}, { ...ZOE, email });
  const file =
    'Email,Carrier - Name,Shipment - Tracking Number\na@example.com,UPS,111\nb@example.com,UPS,111\nc@example.com,UPS,222\nD@example.com,Purolator,329012345678\n';
  const { rows } = readTrackingFile(Buffer.from(file));
  const { saved, refused } = await shipFile(t, ...rows);
  expect(saved).toMatchObject([{ number: 'PS-100005', carrier: 'Purolator' }]);
  expect(refused.map(({ reason }) => /another shopper|more than one/.exec(reason)[0])).toEqual([
    'another shopper',
    'another shopper',
    'more than one',
  ]);
  expect((await t.mailTo('d@example.com')).at(-1).text).not.toMatch(/fedex/i);
  expect((await shipFile(t, ...rows)).unchanged).toHaveLength(1);
});

test('the label file adds the packaging, and gives a phone as digits', async () => {
  const t = await openTestShop({
    products: fixtureProducts({ cap: { variants: [{ sku: 'CAP', stock: 1, grams: 100 }] } }),
    settings: { ...settings, shipping: { ...settings.shipping, packagingGrams: 40 } },
  });
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, phone: '+1 617 555 0100 ext. 4' });
  expect(await t.staff().get('/api/admin/labels.csv')).toContain('"16175550100","5"');
});

test.each([
  ['is ready to collect', { rate: 'pickup' }, (staff) => staff.post('/api/admin/orders/100001/ready')],
  [
    'has shipped in part',
    {},
    (staff) =>
      staff.post('/api/admin/orders/100001/ship', { ...SHIPMENT, lines: [{ line: 0, quantity: 1 }] }),
  ],
])('a corrected e-mail address gets one mail, that the order %s', async (state, delivery, act) => {
  const t = await openTestShop();
  const { customer } = await t.shopper().buy(IDS.cap, { quantity: 2 }, { ...ZOE, ...delivery });
  succeeded(await act(t.staff()));
  await correct(t, { ...customer, email: 'right@example.com' });
  expect(await t.subjectsTo('right@example.com')).toEqual([`Your Plain Sight order PS-100001 ${state}`]);
});

test('mail about a pick-up promises no tracking, and names no place once there is nothing to collect', async () => {
  const t = await openTestShop();
  const { customer } = await t.shopper().buy(IDS.hoodie, HOODIE_M, { ...ZOE, rate: 'pickup' });
  const post = async (action, body) =>
    succeeded(await t.staff().post(`/api/admin/orders/100001/${action}`, body));
  await post('ship', { handedOver: true });
  await post('exchanges', { id: 'a-size-up', line: 0, quantity: 1, sku: 'H-BLK-L' });
  expect((await t.mailTo(ZOE.email)).at(-1).text).toContain('when your replacement is ready to collect');
  await post('cancel', { restock: true });
  await correct(t, { ...customer, email: 'right@example.com' });
  expect((await t.mailTo('right@example.com'))[0].text).not.toMatch(/collect from/i);
});

test('an order keeps the return window and fee under which it was bought', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.belt);
  await order.post('ship', SHIPMENT);
  t.settings = { ...settings, returns: { ...settings.returns, days: 7, restockingFeePercent: 50 } };
  t.wait(10 * 24 * 60);
  expect((await order.receipt()).returnBy).toBe('2026-04-01');
  expect((await order.refund()).body.refunds).toMatchObject([{ fee: 1000 }]);
});

test('staff find an order by words in any order, in an old page too, without reading the others', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, name: 'Aoife O’Dea-Ibáñez' });
  const [order] = await t.orders();
  const later = Array.from({ length: 14 }, (_, page) => ({
    ...order,
    customer: ZOE,
    serial: 100_250 + page * 250,
    number: `PS-${100_250 + page * 250}`,
  }));
  await indexOrders(t.shop(), later);
  const search = (text) => t.staff().get(`/api/admin/orders?search=${text}`);
  const { rows, next } = await search('ibanez aoife');
  expect([rows, (await search(`ibanez aoife&before=${next}`)).rows.length]).toEqual([[], 1]);

  await updateSearchIndex(t.shop(), new AbortController().signal);
  t.calls.length = 0;
  expect(await search('ibanez aoife')).toMatchObject({ rows: [{ serial: 100_001 }], next: null });
  expect(t.calls.filter(({ url }) => url.includes('/order-list/'))).toHaveLength(2);
});
