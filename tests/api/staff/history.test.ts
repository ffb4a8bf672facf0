import { expect, test } from 'vitest';
import { ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failure, isStripe } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct, openProduct } from '../../support/staff-edits.ts';
import { hire, OLIVE, PAT } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';

const linesOf = ({ history }) => history.map(({ by, text }) => `${by}: ${text}`);

test("an order's history names who acted, also for a refund that housekeeping finished after they left", async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.hoodie, { size: 'L', quantity: 2 });
  const [pat, olive] = [await hire(t, PAT), await hire(t, OLIVE)];
  const path = '/api/admin/orders/100001';

  await olive.post(`${path}/exchanges`, { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-BLK-M' });
  await t.staff().call('PUT', `${path}/note`, { note: 'A gift.' });
  await pat.post(`${path}/ship`, SHIPMENT);
  t.intercept = (request, proceed) => (isStripe(request) ? failure() : proceed(request));
  const lines = [{ line: 0, quantity: 1 }];
  await olive.post(`${path}/refunds`, {
    id: 'refund-one',
    lines,
    withShipping: false,
    withFee: false,
    restock: true,
  });
  t.intercept = (request, proceed) => proceed(request);
  await t.staff().call('DELETE', `/api/admin/staff/${olive.id}`);
  await t.runHousekeeping();

  expect((await order.read()).noteBy).toBe('Admin password');
  expect(linesOf(await order.read())).toEqual([
    'Olive: Exchanged 1 × Hoodie (Black / L) for Black / M',
    'Pat: Shipped with UPS, 1Z999',
    'Olive: Refund of $98.00: succeeded',
  ]);
  expect((await pat.get('/api/admin/inventory/history?sku=H-BLK-L')).changes).toMatchObject([
    { by: 'Olive', why: 'Refunded in PS-100001', change: 1, left: 5 },
    { by: 'Olive', why: 'Exchanged in PS-100001', change: 1, left: 4 },
    { by: null, why: 'Sold in PS-100001', change: -2, left: 3 },
  ]);
});

test("a quote's history names who acted, once for a request that was sent twice", async () => {
  const t = await openTestShop();
  const olive = await hire(t, OLIVE);
  await sendQuote(t.staff());
  const decline = () => olive.post('/api/admin/quotes/1001/decline', { revision: 2, note: 'Sorry.' });
  await decline();
  await decline();
  const quote = succeeded(await olive.post('/api/admin/quotes/1001/transfer', { ...ZOE, revision: 3 }));

  expect(linesOf(quote)).toEqual([
    expect.stringMatching(/^Admin password: Sent, at \$/),
    'Olive: Declined',
    'Olive: Paid, as order PS-100001',
  ]);
  expect((await olive.get('/api/admin/orders/100001')).placedBy).toBe('Olive');
});

test("a product's history says who changed what, and leaves out a save that was refused or repeated", async () => {
  const t = await openTestShop();
  const olive = await hire(t, OLIVE);
  const [saveFirst, saveLate] = [await openProduct(olive, IDS.cap), await openProduct(t.staff(), IDS.cap)];
  await saveFirst({ price: '55.00', hidden: true });
  await saveFirst({ price: '55.00', hidden: true });
  expect((await saveLate({ fit: 'Snug' })).status).toBe(409);
  await editProduct(t, IDS.cap, { fit: 'Snug' });

  expect(linesOf(await olive.get(`/api/admin/products/${IDS.cap}`))).toEqual([
    'Olive: Changed price from $49.99 to $55.00, hidden to yes',
    'Admin password: Changed fit',
  ]);
});
