import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSettings } from '../../../src/domain/settings.schema.ts';
import { TORONTO, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { SHIPMENT } from '../../support/placed-order.ts';
import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

const COLLECTOR = { name: ZOE.name, email: ZOE.email, rate: 'pickup' };

async function atCheckout(t, productId = IDS.cap) {
  const shopper = t.shopper();
  await shopper.add(productId);
  return { shopper, checkout: succeeded(await shopper.checkOut()) };
}

test.each([
  [{}, 'standard', 599, '2026-03-09'],
  [{ rate: 'express' }, 'express', 1499, '2026-03-06'],
  [{ address: TORONTO }, 'canada', 1699, '2026-03-16'],
])('%j is charged its rate, and promised its days', async (choice, id, shipping, estimatedDelivery) => {
  const t = await openTestShop();
  expect(await t.shopper().buy(IDS.cap, {}, { ...ZOE, ...choice })).toMatchObject({
    totals: { shipping },
    delivery: { rate: { id } },
    estimatedDelivery,
  });
  expect(await t.orders()).toMatchObject([{ payment: { amount: 4999 + shipping }, flags: [] }]);
});

test.each([
  [
    { address: { line1: '1 High St', city: 'York', postalCode: 'YO1 7HH', country: 'GB' } },
    'Country must be one that we ship to, and United Kingdom is not.',
  ],
  [{ address: TORONTO, rate: 'express' }, 'Rate must be one that goes to Canada, and Express does not.'],
  [{ rate: 'pigeon' }, 'Rate must be one of standard, express, canada, pickup.'],
  [{ address: undefined }, 'Address is required.'],
  [{ phone: 'ring me' }, 'Phone must be a phone number, with its area code.'],
])('%j is refused in words, and the hold stays', async (choice, message) => {
  const t = await openTestShop();
  const { shopper, checkout } = await atCheckout(t);
  expect(await shopper.pressPay(checkout, { ...ZOE, ...choice })).toMatchObject({
    status: 400,
    body: { message },
  });
  expect((await shopper.pressPay(checkout)).status).toBe(200);
});

test('the label file, the slip, the mail and the report follow the rate and the country', async () => {
  const t = await openTestShop();
  await t
    .shopper()
    .buy(IDS.cap, {}, { ...ZOE, address: TORONTO, phone: '416 555 0100', note: '<b>Side door</b>' });
  const staff = t.staff();
  expect(await staff.get('/api/admin/labels.csv')).toContain(
    '"Toronto","ON","M5V 2T6","CA","zoe@example.com","4165550100",,"International: 1 × Cap"',
  );
  expect(await staff.get('/api/admin/slips?serials=100001')).toMatchObject([
    { delivery: { note: '<b>Side door</b>' } },
  ]);
  expect((await staff.get('/api/admin/report?from=2026-03-01&to=2026-03-31')).states).toMatchObject([
    { state: 'Canada, ON' },
  ]);
  const [{ text, html }] = await t.mailTo(ZOE.email);
  expect(text).toMatch(/Toronto, ON M5V 2T6\nCanada[^]*import duties/);
  expect(html).not.toContain('<b>Side');
});

test('a pick-up needs no address, gets no label, is mailed once when ready, and is then not overdue', async () => {
  const t = await openTestShop();
  const [shopper, staff] = [t.shopper(), t.staff()];
  expect(await shopper.buy(IDS.cap, {}, COLLECTOR)).toMatchObject({ totals: { total: 4999 } });
  expect((await shopper.get('/api/account')).address).toBeNull();
  expect(await staff.get('/api/admin/labels.csv')).not.toContain('PS-100001');
  expect((await staff.post('/api/admin/orders/100001/ship', SHIPMENT)).body.message).toContain('collects it');

  await Promise.all([1, 2].map(() => staff.post('/api/admin/orders/100001/ready')));
  const mail = await t.mailTo(ZOE.email);
  expect(mail.filter(({ subject }) => subject.includes('ready to collect'))).toMatchObject([
    { text: expect.stringContaining('100 Example St') },
  ]);
  t.wait(14 * 24 * 60);
  expect((await staff.get('/api/admin/orders')).rows).toMatchObject([{ toShip: true, overdue: false }]);
  expect((await staff.post('/api/admin/orders/100001/ship', { handedOver: true })).body.status).toBe(
    'Delivered',
  );
});

test("a pick-up stays one under a corrected name, and becomes a parcel with its shopper's address", async () => {
  const t = await openTestShop();
  const { customer } = await t.shopper().buy(IDS.cap, {}, COLLECTOR);
  const correct = async (body) =>
    (await t.staff().call('PUT', '/api/admin/orders/100001/customer', body)).body.delivery.rate;
  expect(await correct({ ...customer, name: 'Zoe Hart' })).toMatchObject({ id: 'pickup' });
  expect(await correct(ZOE)).toBeNull();
});

test.each([
  [IDS.cap, 5598],
  [IDS.pin, 5599],
  [IDS.belt, 5001],
])("release 1's shop.json charges product %i %i cents, and ships only at home", async (productId, total) => {
  const t = await openTestShop({
    settings: parseSettings(JSON.parse(readFileSync('tests/releases/1/content/shop.json', 'utf8'))),
  });
  const { shopper, checkout } = await atCheckout(t, productId);
  expect((await shopper.pressPay(checkout, { ...ZOE, address: TORONTO })).status).toBe(400);
  expect((await shopper.pressPay(checkout)).body.totals.total).toBe(total);
});

test('a press in another tab after paying does not move the order', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.hoodie, { size: 'L' });
  await shopper.pay(checkout, { webhooks: 0 });
  expect((await shopper.pressPay(checkout, { ...ZOE, rate: 'pickup' })).status).toBe(409);
  expect((await shopper.confirm(checkout)).body).toMatchObject({
    customer: ZOE,
    delivery: { rate: { id: 'standard' } },
  });
});

test.each([null, 'USA', 'United States'])('the country %s is the United States', async (country) => {
  const receipt = await (
    await openTestShop()
  )
    .shopper()
    .buy(IDS.cap, {}, { ...ZOE, address: { ...ZOE.address, country } });
  expect(receipt.customer).toEqual(ZOE);
});

test("a quote's shipping does not reach abroad", async () => {
  const t = await openTestShop();
  const { acceptance: quote } = await sendQuote(t.staff());
  const buyer = t.shopper();
  const checkout = succeeded(await buyer.post('/api/quotes/accept', quote));
  const { body } = await buyer.pressPay(checkout, { ...ZOE, address: TORONTO, quote });
  expect(body.fields).toHaveProperty(['address.country']);
});
