import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

test('the first add makes an HttpOnly cookie that is stored nowhere', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const { headers } = await shopper.add(IDS.cap);
  expect(headers.getSetCookie()[0]).toMatch(/^shopper=[0-9a-f]{32};.*HttpOnly.*SameSite=Lax/);
  expect(JSON.stringify([await t.stored(), await shopper.get('/api/cart')])).not.toContain(
    shopper.cookies.get('shopper'),
  );
});

test('a shopper adds, changes, removes and clears lines', async () => {
  const shopper = (await openTestShop()).shopper();
  await shopper.add(IDS.hoodie, { size: 'L', color: 'Black' });
  await shopper.add(IDS.hoodie, { size: 'L', color: 'Black', quantity: 2 });
  await shopper.add(IDS.tee);
  await shopper.add(IDS.cap, { size: 'One Size' });
  const [hoodie, tee, cap] = await shopper.get('/api/cart');
  expect(hoodie).toMatchObject({
    quantity: 3,
    size: 'L',
    totalPrice: '294.00',
    product: { name: 'Hoodie', price: '98.00' },
  });

  await shopper.call('PATCH', `/api/cart/${hoodie.id}`, { quantity: 1 });
  await shopper.call('PATCH', `/api/cart/${tee.id}`, { quantity: 0 });
  await shopper.call('DELETE', `/api/cart/${cap.id}`);
  expect(await shopper.get('/api/cart')).toMatchObject([{ id: hoodie.id, quantity: 1 }]);
  expect(shopper.cookies.get('bag_count')).toBe('1');

  await shopper.call('DELETE', '/api/cart');
  expect(await shopper.get('/api/cart')).toEqual([]);
});

test('a size or colour left out means the first one in stock', async () => {
  const shopper = (await openTestShop()).shopper();
  await shopper.add(IDS.hoodie);
  await shopper.add(IDS.hoodie, { size: null, color: 'Navy' });
  expect((await shopper.get('/api/cart')).map(({ sku }) => sku)).toEqual(['H-BLK-M', 'H-NVY-M']);
});

test('two adds that together exceed the stock are refused, saying how many are left', async () => {
  const shopper = (await openTestShop()).shopper();
  await shopper.add(IDS.hoodie, { size: 'M', color: 'Black', quantity: 2 });
  const refused = {
    status: 409,
    body: { code: 'not_enough_stock', message: 'Only 2 left of Hoodie (Black / M).' },
  };
  expect(await shopper.add(IDS.hoodie, { size: 'M', color: 'Black' })).toMatchObject(refused);
  expect(await shopper.call('PATCH', '/api/cart/1', { quantity: 3 })).toMatchObject(refused);
  expect(await shopper.get('/api/cart')).toMatchObject([{ quantity: 2 }]);
});

test('adds that race each other cannot exceed the stock either', async () => {
  const shopper = (await openTestShop()).shopper();
  await shopper.add(IDS.coat);
  const answers = await Promise.all(Array.from({ length: 5 }, () => shopper.add(IDS.coat)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409]);
  expect(await shopper.get('/api/cart')).toMatchObject([{ quantity: 3 }]);
});

test('stock is per colour, and a refused first add leaves no bag behind', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  expect((await shopper.add(IDS.hoodie, { size: 'L', color: 'Navy' })).status).toBe(409);
  expect((await shopper.add(IDS.hoodie, { size: 'S', color: 'Navy' })).body.code).toBe('unknown_variant');
  expect(shopper.cookies.size).toBe(0);
  expect(await t.stored('bag')).toEqual({});
});

test('when a product leaves or a price changes, the rest loads and the shopper is told', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  await shopper.add(IDS.hoodie, { size: 'M', color: 'Navy' });
  await shopper.add(IDS.tee);
  const variants = [{ sku: 'H-BLK-L', size: 'L', color: 'Black', stock: 5 }];
  t.products = fixtureProducts({ cap: null, hoodie: { variants }, tee: { salePrice: null } });

  expect(await shopper.get('/api/cart')).toMatchObject([{ sku: 'TEE' }]);
  const told = {
    items: [{ sku: 'TEE', unitPrice: 2500, previousPrice: 1999 }],
    withdrawn: [{ name: 'Cap' }, { name: 'Hoodie (Navy / M)' }],
  };
  expect(await shopper.get('/api/bag')).toMatchObject(told);
  expect((await shopper.checkOut()).body).toMatchObject({ ...told, totals: { total: 3099 } });
});

test('a SKU named like a property of every object is counted like any other', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.sticker);
  expect(await t.count('constructor')).toEqual({ shelf: 4, held: 0 });
});

test('an add that is sent again under its id adds once', async () => {
  const shopper = (await openTestShop()).shopper();
  for (const id of ['first-add', 'first-add', 'second-add']) await shopper.add(IDS.cap, { id });
  expect((await shopper.get('/api/bag')).items).toMatchObject([{ quantity: 2 }]);
});
