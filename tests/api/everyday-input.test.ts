import { expect, test } from 'vitest';
import { ZOE } from '../support/customer.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { openTestShop } from '../support/test-shop.ts';

test.each([
  [' 59715', '59715'],
  ['597151234', '59715-1234'],
])('the ZIP code "%s" is %s, and an e-mail address may hold an ampersand', async (typed, postalCode) => {
  const t = await openTestShop();
  const customer = { ...ZOE, email: 'r&d@example.com', address: { ...ZOE.address, postalCode: typed } };
  expect((await t.shopper().buy(IDS.cap, {}, customer)).customer).toMatchObject({
    email: 'r&d@example.com',
    address: { postalCode },
  });
});

test('staff find an order by its number with a hash, and by a name without its apostrophe', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap, {}, { ...ZOE, name: 'Pat O’Brien' });
  await t.shopper().buy(IDS.cap);
  for (const search of ['#100001', 'OBrien', "o'brien"]) {
    const { rows } = await t.staff().get(`/api/admin/orders?${new URLSearchParams({ search })}`);
    expect(rows, search).toMatchObject([{ serial: 100001 }]);
  }
});

test('a size is understood however it is spelled', async () => {
  const t = await openTestShop();
  expect((await t.shopper().add(IDS.hoodie, { size: 'Large' })).body.items).toMatchObject([{ size: 'L' }]);
});

test.each([
  [{ quantity: 0 }, 'Quantity must be at least 1.'],
  [{ quantity: 1.5 }, 'Quantity must be a whole number.'],
  [{ quantity: 'two' }, 'Quantity must be a number.'],
])('the complaint about %j is in plain words', async (fields, message) => {
  const t = await openTestShop();
  expect((await t.shopper().add(IDS.cap, fields)).body.message).toBe(message);
});
