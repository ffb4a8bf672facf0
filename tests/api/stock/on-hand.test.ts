import { expect, test } from 'vitest';
import { previewStockFile } from '../../../src/spreadsheets/stock/preview.ts';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure, isStorageWrite } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const NAVY_M = { size: 'M', color: 'Navy' };

const countCoats = (t, count, expected) =>
  t.staff().post(`/api/admin/products/${IDS.coat}/recounts`, {
    basis: 'onHand',
    recounts: [{ inventory: { 'One Size': count }, expected: { 'One Size': expected } }],
  });

/** Fails every write to keys with this in them, until the function that it returns is called. */
function failWrites(t, part) {
  t.intercept = (request, proceed) =>
    isStorageWrite(request) && request.url.includes(part) ? failure() : proceed(request);
  return () => (t.intercept = (request, proceed) => proceed(request));
}

test('the last one, sold and waiting to be packed, is counted as 1 and does not sell again', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, NAVY_M);
  const count = { inventory: { M: 1 }, color: 'Navy', basis: 'onHand' };
  succeeded(await t.staff().call('PATCH', `/api/admin/products/${IDS.hoodie}/inventory`, count));

  expect(await t.onHand('H-NVY-M')).toEqual({ shelf: 0, toShip: 1 });
  expect((await t.shopper().add(IDS.hoodie, NAVY_M)).status).toBe(409);
  await order.post('ship', SHIPMENT);
  expect(await t.onHand('H-NVY-M')).toEqual({ shelf: 0, toShip: 0 });
});

test('nor does it when its order has yet to be written or listed', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.coat, { quantity: 3 });
  const mend = failWrites(t, '/orders/');
  await shopper.pay(checkout);
  mend();

  expect((await countCoats(t, 4, 3)).body.variants).toMatchObject([{ shelf: 1, toShip: 3 }]);
  await t.runHousekeeping();
  expect(await t.onHand('COAT')).toMatchObject({ shelf: 1, toShip: 3 });
});

test('a sale does not get in the way of a count, and a parcel that left does', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat);
  expect((await countCoats(t, 5, 3)).body.variants).toMatchObject([{ shelf: 4, toShip: 1 }]);

  await order.post('ship', SHIPMENT);
  expect((await countCoats(t, 6, 5)).body).toMatchObject({
    code: 'stock_changed',
    message: 'One Size was 5 and is now 4.',
  });
});

test('a count that is too low for the orders takes the rest off sale, but not from under an open checkout', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.coat, { quantity: 2 });
  await t.shopper().reachPayment(IDS.coat);
  expect((await countCoats(t, 1, 3)).body.message).toBe(
    'One Size cannot go below the 1 unit in open checkouts and the 2 to ship.',
  );

  t.wait(10);
  expect((await countCoats(t, 1, 3)).body.variants).toMatchObject([{ shelf: 0, toShip: 2 }]);
});

test('what is to ship follows refunds and exchanges, and leaves out what is made to order', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', quantity: 3 });
  await order.refund();
  await order.post('exchanges', { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-BLK-M' });
  await sendQuote(t.staff());
  succeeded(await t.staff().post('/api/admin/quotes/1001/transfer', { ...ZOE, revision: 2 }));

  expect(await t.onHand('H-BLK-L')).toMatchObject({ shelf: 4, toShip: 1 });
  expect(await t.onHand('H-BLK-M')).toMatchObject({ shelf: 1, toShip: 1 });
  expect(await t.onHand('SHOE-7')).toMatchObject({ shelf: 2, toShip: 0 });
});

test('an exchange that was cut off is finished before a count, so that its unit is not sold twice', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L' });
  const mend = failWrites(t, '/order-list/');
  await order.post('exchanges', { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-NVY-M' });
  mend();

  const changes = [{ sku: 'H-NVY-M', expected: 0, count: 1 }];
  await t.staff().post('/api/admin/inventory/changes', { basis: 'onHand', changes });
  expect(await t.onHand('H-NVY-M')).toMatchObject({ shelf: 0, toShip: 1 });
});

test('a sheet of what is on hand is saved less what is to ship, whatever has sold since, and only once', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.hoodie, NAVY_M);
  const file = await t.staff().get('/api/admin/inventory.csv?basis=onHand');
  expect(file).toContain('"On hand","For sale","Held","To ship"');
  expect(file).toContain('"H-NVY-M","Hoodie","Navy","M","1","0","0","1","1"');
  await t.shopper().buy(IDS.coat);
  const preview = async (text) =>
    previewStockFile(Buffer.from(text), await t.staff().get('/api/admin/inventory'));

  const counted = file.replace('"Coat",,,"3"', '"Coat",,,"5"');
  const { basis, changes } = await preview(counted);
  await t.staff().post('/api/admin/inventory/changes', { basis, changes });
  expect(await t.onHand('COAT')).toMatchObject({ shelf: 4, toShip: 1 });
  expect((await preview(counted)).changes).toEqual([]);

  expect((await preview('sku;on hand\nH-NVY-M;1\nCOAT;0\n')).doubtful).toMatchObject([
    { sku: 'COAT', note: '1 too few for the 1 to ship' },
  ]);
  expect((await preview('SKU,Stock\nH-NVY-M,1\n')).doubtful).toMatchObject([
    { note: 'For sale, over and above the 1 to ship' },
  ]);
});

test.each([
  [
    'a cancellation with restock',
    (order) => order.refund({ lines: [{ line: 0, quantity: 3 }] }),
    { shelf: 1, toShip: 0 },
  ],
  ['a delivery', (_, deliver) => deliver(3), { shelf: 1, toShip: 3 }],
  [
    'a cancellation and then a delivery',
    (order, deliver) => order.post('cancel', { restock: false }).then(() => deliver(3)),
    { shelf: 3, toShip: 0 },
  ],
])('units that a count did not find are not put on sale by %s', async (_, act, counts) => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.coat, { quantity: 3 });
  expect((await countCoats(t, 1, 3)).body.variants).toMatchObject([{ shelf: 0, toShip: 3, lacking: 2 }]);
  await act(order, (by) =>
    t.staff().post('/api/admin/inventory/adjustments', { changes: [{ sku: 'COAT', by }] }),
  );
  expect(await t.onHand('COAT')).toMatchObject(counts);
});
