import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { REVIEW } from '../../support/write-samples.ts';

const product = `/api/products/${IDS.cap}`;
const BROWSING = [
  '/api/products',
  '/api/live',
  '/api/feed.xml',
  product,
  `${product}/reviews`,
  `${product}/rating`,
];

async function storageCallsBy(t, work) {
  await t.settled();
  t.calls.length = 0;
  await work();
  await t.settled();
  return t.calls.filter(({ isStorage }) => isStorage).map(({ method }) => method);
}

async function countCalls(t) {
  const [shopper, staff] = [t.shopper(), t.staff()];
  const read = (who, path) => [path, async () => succeeded(await who.call('GET', path))];
  const steps = [
    ...BROWSING.map((path) => read(shopper, path)),
    ['add', () => shopper.add(IDS.tee)],
    read(shopper, '/api/bag'),
    ['buy', () => shopper.buy(IDS.tee)],
    ['review', () => shopper.post(`${product}/reviews`, { ...REVIEW, title: `At ${t.products.length}` })],
    read(staff, '/api/admin/inventory'),
    read(staff, '/api/admin/orders'),
  ];
  const counts = {};
  for (const [name, work] of steps) counts[name] = (await storageCallsBy(t, work)).length;
  return counts;
}

test('storage calls do not grow with products, reviews or orders', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.tee);
  succeeded(await t.shopper().post(`${product}/reviews`, REVIEW));
  const small = await countCalls(t);

  const [pin] = fixtureProducts().filter(({ id }) => id === IDS.pin);
  const more = Array.from({ length: 400 }, (_, n) => ({
    ...pin,
    id: 100 + n,
    variants: [{ ...pin.variants[0], sku: `PIN-${n}` }],
  }));
  t.products = [...t.products, ...more];
  for (const [n, { id }] of more.slice(0, 4).entries()) {
    succeeded(await t.shopper().post(`/api/products/${id}/reviews`, REVIEW));
    succeeded(await t.shopper().post(`${product}/reviews`, { ...REVIEW, title: `Review ${n}` }));
    await t.shopper().buy(id);
  }
  expect(await countCalls(t)).toEqual(small);
});

test('entering a code reads the codes once', async () => {
  const t = await openTestShop();
  const shopper = t.shopper();
  const discount = { code: 'TEN', gives: { kind: 'percent', percent: 10 } };
  succeeded(await t.staff().call('POST', '/api/admin/codes', discount));
  await shopper.add(IDS.tee);
  await storageCallsBy(t, async () => succeeded(await shopper.call('PUT', '/api/bag/code', { code: 'TEN' })));
  expect(t.calls.filter(({ url }) => url.endsWith('/discounts'))).toHaveLength(1);
});

test('what a browsing visitor asks for is cached at the CDN, and writes nothing', async () => {
  const t = await openTestShop();
  for (const path of BROWSING) {
    const methods = await storageCallsBy(t, async () => {
      const { headers } = await t.shopper().call('GET', path);
      expect(headers.get('Netlify-CDN-Cache-Control')).toContain('s-maxage');
      expect(headers.has('Set-Cookie')).toBe(false);
    });
    expect(new Set(methods)).toEqual(new Set(['GET']));
  }
});
