import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';

test('a product has decimal prices, variants in wearing order and its inventory as JSON text', async () => {
  const t = await openTestShop();
  const hoodie = await t.shopper().get(`/api/products/${IDS.hoodie}`);
  expect(hoodie).toMatchObject({
    handle: 'hoodie',
    price: '98.00',
    salePrice: null,
    inStock: true,
    sizes: ['S', 'M', 'L'],
    colors: ['Black', 'Navy'],
    inventory: '{"S":0,"M":3,"L":5}',
  });
  expect(hoodie.variants[1]).toEqual({ sku: 'H-BLK-M', size: 'M', color: 'Black', available: 2 });
  expect(await t.shopper().get(`/api/products/${IDS.tee}`)).toMatchObject({
    salePrice: '19.99',
    inventory: '{"One Size":40}',
  });
});

test('number sizes keep their wearing order, even inside the inventory text', async () => {
  const shoe = await (await openTestShop()).shopper().get(`/api/products/${IDS.shoe}`);
  expect(shoe.sizes).toEqual(['7', '7.5', '8', '10']);
  expect(shoe.inventory).toBe('{"7":2,"7.5":2,"8":2,"10":2}');
});

test('a hidden product is not listed, shown or sold', async () => {
  const shopper = (await openTestShop()).shopper();
  expect((await shopper.get('/api/products')).map(({ id }) => id)).not.toContain(IDS.draft);
  expect((await shopper.call('GET', `/api/products/${IDS.draft}`)).status).toBe(404);
  expect((await shopper.add(IDS.draft)).status).toBe(404);
});

test('browsing sets no cookie, stores nothing and may be cached; a bag may not', async () => {
  const t = await openTestShop();
  const visitor = t.shopper();
  for (const path of ['/api/products', '/api/products/1', '/api/live?ids=1,2']) {
    expect((await visitor.call('GET', path)).headers.get('Netlify-CDN-Cache-Control')).toContain('s-maxage');
  }
  const bag = await visitor.call('GET', '/api/cart');
  expect(bag.body).toEqual([]);
  expect(bag.headers.get('Cache-Control')).toBe('private, no-store');
  expect(visitor.cookies.size).toBe(0);
  expect(await t.stored()).toEqual({});
});
