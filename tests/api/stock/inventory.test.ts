import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

const save = (t, body, id = IDS.hoodie) =>
  t.staff().call('PATCH', `/api/admin/products/${id}/inventory`, body);
const shelf = async (t, ...skus) => Promise.all(skus.map(async (sku) => (await t.count(sku)).shelf));

test('a save sets the sizes that it names, and shoppers see it', async () => {
  const t = await openTestShop();
  await save(t, { inventory: { S: 4 }, color: 'Black' });
  await save(t, { inventory: { 'One Size': 0 } }, IDS.cap);
  expect((await t.shopper().get(`/api/products/${IDS.hoodie}`)).inventory).toBe('{"S":4,"M":3,"L":5}');
  expect((await t.shopper().get(`/api/products/${IDS.cap}`)).inStock).toBe(false);
});

test("without a colour, the difference from a size's total falls on the colours in order", async () => {
  const t = await openTestShop();
  await save(t, { inventory: { M: 6 } });
  expect(await shelf(t, 'H-BLK-M', 'H-NVY-M')).toEqual([5, 1]);
  await save(t, { inventory: { M: 1 } });
  expect(await shelf(t, 'H-BLK-M', 'H-NVY-M')).toEqual([0, 1]);
});

test('a save never undoes a sale made since the page loaded', async () => {
  const t = await openTestShop();
  const expected = { S: 0, M: 2, L: 5 };
  await t.shopper().buy(IDS.hoodie, { size: 'M', color: 'Black' });

  expect((await save(t, { inventory: { L: 9 }, color: 'Black', expected })).status).toBe(200);
  expect(await save(t, { inventory: { S: 3, M: 7 }, color: 'Black', expected })).toMatchObject({
    status: 409,
    body: {
      code: 'stock_changed',
      message: 'Black / M was 2 and is now 1.',
      inventory: { S: 0, M: 1, L: 9 },
    },
  });
  expect(await shelf(t, 'H-BLK-S', 'H-BLK-M', 'H-BLK-L')).toEqual([0, 1, 9]);
});

test('a count cannot go below what is held, and displaces a lapsed hold only by cancelling its payment', async () => {
  const t = await openTestShop();
  await t.shopper().reachPayment(IDS.coat, { quantity: 2 });
  expect((await save(t, { inventory: { 'One Size': 1 } }, IDS.coat)).body.code).toBe('below_held');
  t.wait(10);
  expect((await save(t, { inventory: { 'One Size': 1 } }, IDS.coat)).status).toBe(200);
  expect((await t.state()).payments).toMatchObject([{ status: 'canceled' }]);
});

test('an unknown size or colour refuses the whole save', async () => {
  const t = await openTestShop();
  expect((await save(t, { inventory: { M: 9, XXL: 1 } })).status).toBe(400);
  expect((await save(t, { inventory: { M: 9 }, color: 'Pink' })).status).toBe(400);
  expect(await t.stored('stock')).toEqual({});
});

test("the file's opening stock counts only until the shop has counted that SKU itself", async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.coat);
  t.products = fixtureProducts({
    coat: { variants: [{ sku: 'COAT', stock: 99 }] },
    cap: { variants: [{ sku: 'CAP', stock: 7 }] },
  });
  expect(await shelf(t, 'COAT', 'CAP')).toEqual([2, 7]);
});

test('the password is checked on the server, and there is no default', async () => {
  const t = await openTestShop();
  for (const headers of [{}, { Authorization: 'Bearer guess' }]) {
    const answer = await t
      .shopper(headers)
      .call('PATCH', '/api/admin/products/1/inventory', { inventory: { M: 0 } });
    expect(answer).toMatchObject({ status: 401, body: { code: 'wrong_password' } });
  }
  expect(await shelf(t, 'H-BLK-M')).toEqual([2]);
  t.env.ADMIN_PASSWORD = '';
  expect((await t.shopper({ Authorization: 'Bearer ' }).call('GET', '/api/admin/inventory')).body.code).toBe(
    'not_configured',
  );
});

test('a save that is sent again under its id is no conflict, and undoes no sale', async () => {
  const t = await openTestShop();
  const json = { id: 'save-one', recounts: [{ inventory: { 'One Size': 5 }, expected: { 'One Size': 3 } }] };
  const recount = () => t.staff().post(`/api/admin/products/${IDS.coat}/recounts`, json);
  await recount();
  await t.shopper().buy(IDS.coat, { quantity: 2 });
  expect(await recount()).toMatchObject({ status: 200, body: { variants: [{ shelf: 3 }] } });
});
