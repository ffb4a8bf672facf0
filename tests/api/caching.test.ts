import { beforeEach, expect, test, vi } from 'vitest';
import { purgingWith } from '../../src/server/storage/purge.ts';
import { openStore } from '../../src/server/storage/store.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { succeeded } from '../support/shopper.ts';
import { TEN_OFF } from '../support/staff-edits.ts';
import { openTestShop } from '../support/test-shop.ts';
import { REVIEW } from '../support/write-samples.ts';

/** Stands in for Netlify's API, which its SDK calls with the global `fetch`. */
let netlify;
beforeEach(() => {
  netlify = vi.fn(async () => new Response(null, { status: 202 }));
  vi.stubGlobal('fetch', netlify);
  vi.stubEnv('SITE_ID', 'site');
});

const env = { NETLIFY_PURGE_API_TOKEN: 'token' };
const saveStock = (t) =>
  t.staff().post('/api/admin/inventory/changes', { changes: [{ sku: 'PIN', expected: 10, count: 12 }] });

/** How many purges some work causes. */
async function purgesBy(t, work) {
  netlify.mockClear();
  await work();
  await t.settled();
  return netlify.mock.calls.length;
}

test('a stock save, a product edit and a review each purge the cached reads', async () => {
  const t = await openTestShop({ env, deployContext: 'production' });
  const path = `/api/admin/products/${IDS.cap}`;
  const { entry, revision } = await t.staff().get(path);
  const edit = { product: { ...entry, name: 'Hat' }, revision };

  expect(await purgesBy(t, () => saveStock(t))).toBe(1);
  expect(await purgesBy(t, () => t.staff().call('PUT', path, edit).then(succeeded))).toBeGreaterThan(0);
  expect(await purgesBy(t, () => t.shopper().post(`/api/products/${IDS.cap}/reviews`, REVIEW))).toBe(1);

  const { headers } = await t.shopper().call('GET', '/api/live');
  const [url, purge] = netlify.mock.lastCall;
  expect([url, purge.headers.Authorization]).toEqual([
    'https://api.netlify.com/api/v1/purge',
    'Bearer token',
  ]);
  expect(JSON.parse(purge.body)).toEqual({ site_id: 'site', cache_tags: [headers.get('Netlify-Cache-Tag')] });
});

test('making an automatic offer or turning it off purges, and making a code does not', async () => {
  const t = await openTestShop({ env, deployContext: 'production' });
  const create = (discount) => t.staff().post('/api/admin/codes', discount).then(succeeded);
  const turnOff = () => t.staff().call('PATCH', '/api/admin/codes/SALE', { active: false }).then(succeeded);

  expect(await purgesBy(t, () => create(TEN_OFF))).toBe(0);
  expect(await purgesBy(t, () => create({ ...TEN_OFF, code: 'SALE', automatic: true }))).toBe(1);
  expect(await purgesBy(t, turnOff)).toBe(1);
});

test('a sale purges, and a bag or a hold does not', async () => {
  const t = await openTestShop();
  // A deployed shop would talk to the real Stripe, so only the store is given the purge.
  const purge = vi.fn();
  const open = t.shop;
  t.shop = () => {
    const shop = open();
    return { ...shop, store: openStore(t.blobs(), { onWrite: purgingWith(purge) }) };
  };
  await t.shopper().buy(IDS.cap);
  purge.mockClear();

  const shopper = t.shopper();
  const checkout = await shopper.reachPayment(IDS.cap);
  expect(purge).not.toHaveBeenCalled();
  await shopper.pay(checkout);
  expect(purge).toHaveBeenCalledOnce();
});

test('a purge that fails is logged, and the save stands', async () => {
  const t = await openTestShop({ env, deployContext: 'production' });
  netlify.mockResolvedValue(new Response(null, { status: 429 }));
  succeeded(await saveStock(t));
  await t.settled();
  expect(t.logs().join()).toContain('"event":"purge"');
});

test('a local shop never purges', async () => {
  const t = await openTestShop({ env });
  expect(await purgesBy(t, () => saveStock(t))).toBe(0);
});
