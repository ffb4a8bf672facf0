import { expect, test } from 'vitest';
import { customerIdOf } from '../../../src/server/customers/records.ts';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { failingWrites } from '../../support/network.ts';
import { placeOrder, SHIPMENT } from '../../support/placed-order.ts';
import { TEN_SHOES } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { REVIEW } from '../../support/write-samples.ts';

const SAM = {
  email: 'sam@example.com',
  name: 'Sam Reed',
  address: { line1: '4 Elm Rd', line2: '', city: 'Boise', state: 'ID', postalCode: '83702' },
};
const HER_DETAILS = new RegExp(
  `zoe@|Zoë|12 Main St|"59715"|${SHIPMENT.trackingNumber}|${customerIdOf(ZOE.email)}`,
  'i',
);

const erase = async (t, email = ZOE.email) => applyErasure(t.shop(), await planErasure(t.shop(), email));
const everything = async (t) => JSON.stringify(await t.stored());

/** Zoë leaves her details everywhere that she can, while no mail gets out. */
async function leaveTraces(t) {
  t.faults.mailDown = true;
  const { email, name, address } = ZOE;
  const order = await placeOrder(t, IDS.cap);
  succeeded(await order.post('ship', SHIPMENT));
  succeeded(await order.shopper.post(`/api/products/${IDS.cap}/reviews`, { ...REVIEW, customerName: name }));
  await order.shopper.get(`/api/products/${IDS.cap}/reviews?page=1`);
  const { serial } = await order.read();
  succeeded(await t.staff().call('PUT', `/api/admin/orders/${serial}/note`, { note: 'Zoë rang' }));

  const phone = t.shopper();
  succeeded(await phone.call('PUT', '/api/account/profile', { name, email: email.toUpperCase() }));
  succeeded(await phone.call('PUT', '/api/account/address', { address }));
  succeeded(await phone.post('/api/contact', { name, email, subject: 'Hello', message: 'A question.' }));
  succeeded(await phone.post(`/api/products/${IDS.hoodie}/waitlist`, { email, size: 'S', color: 'Black' }));
  const businessInfo = { companyName: 'Ridge', contactPerson: name, email, shippingAddress: address.line1 };
  succeeded(await phone.post('/api/bulk-quote', { businessInfo, items: TEN_SHOES }));
  succeeded(await phone.post('/api/subscribe', { email }));
  await phone.reachPayment(IDS.tee);
  await t.settled();
  return order;
}

test('an erased customer is nowhere in storage, and her order keeps its figures and its state', async () => {
  const t = await openTestShop();
  const order = await leaveTraces(t);
  const { totals, lines } = await order.read();
  const rows = (await t.staff().get('/api/admin/orders')).rows.map(({ total, net }) => ({ total, net }));
  await erase(t, 'Zoe@Example.com');

  expect(await everything(t)).not.toMatch(HER_DETAILS);
  expect(await order.read()).toMatchObject({
    totals,
    lines,
    status: 'Shipped',
    flags: [],
    payment: { card: null },
  });
  expect(await t.staff().get('/api/admin/orders')).toMatchObject({ rows, counts: { attention: 0 } });
  expect(await t.shopper().get(`/api/products/${IDS.cap}/rating`)).toMatchObject({ totalReviews: 0 });
  expect(await t.staff().get('/api/admin/orders.csv')).toContain('"MT"');
  expect((await planErasure(t.shop(), ZOE.email)).steps).toEqual([]);
});

test('no mail follows an erasure, and a later refund does not bring her details back', async () => {
  const t = await openTestShop();
  const order = await leaveTraces(t);
  await erase(t);
  t.faults.mailDown = false;
  succeeded(await order.refund());
  await t.runHousekeeping();

  expect((await t.state()).mail).toEqual([]);
  expect(await everything(t)).not.toMatch(HER_DETAILS);
});

test('someone who shares her browser keeps his order and his saved details', async () => {
  const t = await openTestShop();
  const shared = t.shopper();
  await shared.buy(IDS.cap);
  await shared.buy(IDS.tee, {}, SAM);
  await shared.call('PUT', '/api/account/profile', { name: 'Sam R.', email: SAM.email });
  await t.settled();
  await erase(t);

  expect(await shared.get('/api/orders')).toMatchObject([{ customer: SAM }]);
  expect(await shared.get('/api/account')).toMatchObject({
    profile: { name: 'Sam R.' },
    address: SAM.address,
  });
});

test('an erasure that is cut off halfway is finished by the next', async () => {
  const t = await openTestShop();
  await leaveTraces(t);
  await failingWrites(t, '/quotes/', () => expect(erase(t)).rejects.toThrow());
  await erase(t);
  expect(await everything(t)).not.toMatch(HER_DETAILS);
});

test('planning changes nothing, and says what the shop still needs', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.shopper().reachPayment(IDS.tee);
  await t.settled();
  const before = await t.stored();
  const plan = await planErasure(t.shop(), ZOE.email);

  expect(plan.needs).toEqual(['A checkout of theirs may yet be paid.', 'PS-100001 has not shipped.']);
  expect(await t.stored()).toEqual(before);
});

test('what was counted against her e-mail, address and card goes too', async () => {
  const t = await openTestShop({ products: fixtureProducts({ cap: { limitPerCustomer: 1 } }) });
  await (await placeOrder(t, IDS.cap)).post('ship', SHIPMENT);
  expect(Object.keys(await t.stored('purchases/'))).toHaveLength(3);
  await erase(t);
  expect(await t.stored('purchases/')).toEqual({});
});

test('a pay link that was made out to her by name alone loses it too', async () => {
  const t = await openTestShop();
  const asked = {
    id: 'new-order-one',
    pay: 'link',
    lines: [{ sku: 'COAT', quantity: 1 }],
    buyer: { name: ZOE.name },
  };
  const { link } = succeeded(await t.staff().post('/api/admin/orders', asked));
  const buyer = t.shopper();
  const quote = { key: link.split('key=')[1], revision: 1 };
  const checkout = succeeded(await buyer.post('/api/quotes/accept', quote));
  await buyer.pressPay(checkout, { ...ZOE, quote });
  await buyer.pay(checkout);
  await erase(t);
  expect(await everything(t)).not.toMatch(HER_DETAILS);
});
