import { expect, test } from 'vitest';
import { NEW_YORK, TORONTO, ZOE } from '../../support/customer.ts';
import { IDS, withSizePrices } from '../../support/fixture-catalogue.ts';
import { cardOf, issueCard, payForBag, withBag } from '../../support/gift-cards.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const ORDER = '/api/admin/orders/100001';
const NEXT_DOOR = { name: ZOE.name, address: { ...ZOE.address, line1: '14 Main St' } };
let requests = 0;

const pageOf = ({ path }) => `/api/orders/${path.split('=')[1]}`;
const change = (t, order, what) =>
  t.shopper().call('PATCH', pageOf(order), { id: `own-change-${++requests}`, ...what });

test('a shopper corrects their address within the country, and is mailed', async () => {
  const t = await openTestShop();
  const order = await t.shopper().buy(IDS.cap);
  expect((await change(t, order, { ...NEXT_DOOR, address: TORONTO })).body.message).toMatch(
    /must stay United States/,
  );
  expect((await change(t, order, { ...NEXT_DOOR, address: { ...ZOE.address, state: 'NY' } })).body.code).toBe(
    'check_address',
  );
  expect((await change(t, order, { name: ZOE.name })).body.fields).toEqual({ address: 'is required' });
  expect((await change(t, { path: '=100001-wrong' }, NEXT_DOOR)).status).toBe(404);

  succeeded(await change(t, order, { ...NEXT_DOOR, email: 'thief@example.com' }));
  expect(await t.staff().get(ORDER)).toMatchObject({ customer: { ...ZOE, ...NEXT_DOOR }, flags: [] });
  expect((await t.mailTo(ZOE.email)).at(-1).text).toMatch(/Your address has been changed.*14 Main St/s);
});

test('an address whose tax would differ waits for staff, and the order does not ship in a batch meanwhile', async () => {
  const t = await openTestShop();
  t.settings = { ...t.settings, salesTax: true };
  const order = await t.shopper().buy(IDS.cap);
  expect(succeeded(await change(t, order, NEXT_DOOR))).toMatchObject({
    customer: NEXT_DOOR,
    askedAddress: null,
  });

  const asked = { name: ZOE.name, address: NEW_YORK };
  expect(succeeded(await change(t, order, asked))).toMatchObject({
    customer: NEXT_DOOR,
    askedAddress: asked,
  });
  expect((await t.mailTo(t.settings.contact.email)).at(-1).text).toContain('1 Canal St');
  expect(await t.staff().get('/api/admin/labels.csv')).not.toContain('PS-100001');

  const saved = await t.staff().call('PUT', `${ORDER}/customer`, { ...ZOE, ...asked });
  expect(saved.body).toMatchObject({ customer: asked, flags: [], totals: order.totals });
  expect((await t.shopper().get(pageOf(order))).askedAddress).toBeNull();
  expect((await t.mailTo(ZOE.email)).at(-1).text).toContain('1 Canal St');
});

test('a shopper cancels, and each payment and unit goes back', async () => {
  const t = await openTestShop();
  const card = await issueCard(t.staff(), 2000);
  const order = await payForBag(await withBag(t, IDS.cap, [card]));
  expect(succeeded(await change(t, order, { cancel: true }))).toMatchObject({
    status: 'Cancelled',
    refunded: 5598,
    isChangeable: false,
  });
  expect((await t.state()).payments).toMatchObject([{ amount: 3598, refunded: 3598 }]);
  expect((await cardOf(t.staff(), card)).balance).toBe(2000);
  expect((await t.count('CAP')).shelf).toBe(20);
  expect(await t.subjectsTo(t.settings.contact.email)).toContain('A change to PS-100001');
});

test.each(
  Object.entries({
    'its slip is made': (staff) => staff.get('/api/admin/slips?serials=100001'),
    'its label is made': (staff) => staff.get('/api/admin/labels.csv'),
    'it ships': (staff) => staff.post(`${ORDER}/ship`, SHIPMENT),
  }),
)('both end once %s', async (_, pack) => {
  const t = await openTestShop();
  const order = await t.shopper().buy(IDS.cap);
  expect(order.isChangeable).toBe(true);
  await pack(t.staff());
  expect((await t.shopper().get(pageOf(order))).isChangeable).toBe(false);
  for (const what of [NEXT_DOOR, { cancel: true }])
    expect((await change(t, order, what)).body.message).toMatch(/can no longer be changed from here/);
});

test('a pick-up can be cancelled until it is ready, and has no address to change', async () => {
  const t = await openTestShop();
  const order = await t.shopper().buy(IDS.cap, {}, { ...ZOE, rate: 'pickup' });
  expect((await change(t, order, NEXT_DOOR)).body.message).toMatch(/for pick-up/);
  await t.staff().post(`${ORDER}/ready`);
  expect((await change(t, order, { cancel: true })).status).toBe(409);
});

test('staff resend a confirmation, once for each press', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  for (const id of ['resend-one', 'resend-one', 'resend-two'])
    succeeded(await t.staff().call('PUT', `${ORDER}/customer`, { id, resend: true }));
  expect(await t.subjectsTo(ZOE.email)).toEqual(
    Array(3).fill('Your Plain Sight order PS-100001 is confirmed'),
  );
});

test('an order with a price difference is left to staff, since that is paid apart', async () => {
  const t = await openTestShop();
  t.products = withSizePrices();
  const order = await t.shopper().buy(IDS.hoodie, { size: 'L', color: 'Black' });
  succeeded(
    await t.staff().post(`${ORDER}/exchanges`, { id: 'exchange-one', line: 0, quantity: 1, sku: 'H-BLK-M' }),
  );
  expect((await change(t, order, { cancel: true })).status).toBe(409);
});
