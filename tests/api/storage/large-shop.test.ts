import { expect, test } from 'vitest';
import { PAGE_SIZE } from '../../../src/domain/catalogue/browsing/browse.ts';
import { BLANK_FIELDS } from '../../../src/domain/catalogue/catalogue-file.ts';
import { FIRST_STAFF_ID } from '../../../src/domain/catalogue/limits.ts';
import { NO_STOCK } from '../../../src/domain/stock/stock.ts';
import { archiveEdits, readEdits } from '../../../src/server/catalogue/edits.ts';
import { idFor } from '../../../src/server/platform/ids.ts';
import { documents } from '../../../src/server/storage/documents.ts';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { repair, wipe } from '../../support/backups.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { seededRandom } from '../../support/seeded.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const PRODUCTS = 1000;
const SIZES = ['XS', 'S', 'M', 'L', 'XL'];
const BUDGET = 100_000;

/** As the editor and a stocktake would have left them. */
async function withStaffProducts(t, count = PRODUCTS) {
  const random = seededRandom(3);
  const hex = (length) => Array.from({ length }, () => Math.floor(random() * 16).toString(16)).join('');
  const words = Array.from({ length: 400 }, () => hex(5));
  const created = Array.from({ length: count }, (_, n) => ({
    revision: 1,
    lastSave: null,
    entry: {
      ...BLANK_FIELDS,
      id: FIRST_STAFF_ID + n,
      handle: `made-${n}`,
      name: `Made ${n}`,
      category: 'Goods',
      price: 4000,
      description: Array.from({ length: 120 }, () => words[Math.floor(random() * words.length)]).join(' '),
      swatches: {},
      images: [1, 2].map(() => ({ src: `upload:${hex(32)}` })),
      variants: SIZES.map((size) => ({ sku: `S-${hex(8).toUpperCase()}`, size, color: null, stock: 0 })),
    },
  }));
  const shelf = Object.fromEntries(
    created.flatMap(({ entry }) => entry.variants.map(({ sku }) => [sku, 5 + Math.floor(random() * 20)])),
  );
  const lastCount = Object.fromEntries(
    created.flatMap(({ entry }) =>
      entry.variants.map(({ sku }) => [sku, `v${idFor(entry.handle).slice(0, 7)}`]),
    ),
  );
  await t.shop().store.update(documents.edits, (stored) => ({ overrides: stored?.overrides ?? {}, created }));
  await t.shop().store.update(documents.stock, () => ({ ...NO_STOCK, shelf, lastCount }));
  expect(await t.shop().store.read(documents.stock)).toEqual({ ...NO_STOCK, shelf, lastCount });
}

const file = (t) => archiveEdits(t.shop(), new AbortController().signal);

test("with 1,000 products made by staff, a shopper's call reads under 100 KB, and edits still take effect at once", async () => {
  const t = await openTestShop();
  await withStaffProducts(t);
  await file(t);
  const id = FIRST_STAFF_ID + 500;
  succeeded(await editProduct(t, id, { price: '55.00' }));
  expect(await t.staff().get('/api/admin/inventory')).toHaveLength(PRODUCTS + t.products.length);

  const read = new Map();
  t.intercept = async (request, proceed, call) => {
    const response = await proceed(request);
    if (request.method === 'GET' && request.url.includes('blobs'))
      read.set(call, (read.get(call) ?? 0) + (await response.clone().text()).length);
    return response;
  };
  const shopper = t.shopper();
  const page = Array.from({ length: PAGE_SIZE }, (_, n) => FIRST_STAFF_ID + 20 * n + 100);
  expect((await shopper.get(`/api/live?ids=${page}`)).map(({ price }) => price)).toContain(5500);
  await shopper.get(`/api/products/${id}/reviews?page=1`);
  await shopper.add(FIRST_STAFF_ID);
  expect((await shopper.buy(id)).total).toBe('95.00');
  expect([...read.values()].filter((bytes) => bytes >= BUDGET)).toEqual([]);
});

test('a backup has every edit, though they are filed while it is taken', async () => {
  const t = await openTestShop();
  await withStaffProducts(t, 30);
  const blobs = t.blobs();
  const list = (prefix) => blobs.list(prefix).finally(() => file(t));
  const backup = await takeBackup({ ...t.shop(), blobs: { ...blobs, list } }, 'asked');

  await wipe(t);
  await repair(t, backup);
  expect((await readEdits(t.shop())).created).toHaveLength(30);
});

test('a product whose archived edit is lost is not sold without it, and the others are', async () => {
  const t = await openTestShop();
  succeeded(await editProduct(t, IDS.cap, { price: '60.00' }));
  await withStaffProducts(t, 30);
  await file(t);
  await t.blobs().delete(`filed-edits/${IDS.cap}`);
  expect((await t.shopper().add(IDS.cap)).body).toMatchObject({ code: 'damaged_data' });
  expect((await t.shopper().add(IDS.pin)).status).toBe(200);
});

test('a product that another tab adds at the same moment is not taken for withdrawn', async () => {
  const t = await openTestShop();
  await withStaffProducts(t, 30);
  await file(t);
  const shopper = t.shopper();
  await shopper.add(IDS.cap);
  t.intercept = async (request, proceed) => {
    if (request.url.endsWith(`filed-edits/${FIRST_STAFF_ID}`)) {
      t.intercept = (each, go) => go(each);
      await shopper.add(FIRST_STAFF_ID + 1);
    }
    return proceed(request);
  };
  expect(succeeded(await shopper.add(FIRST_STAFF_ID)).items).toHaveLength(3);
});

test('a checkout that came to nothing goes after a month, and its bag can still check out', async () => {
  const t = await openTestShop();
  const idle = t.shopper();
  await idle.reachPayment(IDS.cap);
  await t.shopper().buy(IDS.cap);
  for (const [days, left] of [
    [20, 2],
    [20, 1],
  ]) {
    await idle.add(IDS.pin);
    t.wait(days * 24 * 60);
    await t.runHousekeeping();
    expect(Object.keys(await t.stored('checkouts/'))).toHaveLength(left);
  }
  expect((await idle.checkOut()).status).toBe(200);
});
