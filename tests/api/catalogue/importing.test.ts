// Runs the admin's own import code against the API.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { previewImport } from '../../../src/islands/admin/imports/products/run-import.ts';
import { readPhoto } from '../../../src/server/catalogue/photos.ts';
import { samplePath, SAMPLES_DIR } from '../../../tools/catalogue/samples.ts';
import { backUp, repair, wipe } from '../../support/backups.ts';
import { ADMIN_PASSWORD } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { failingWrites } from '../../support/network.ts';
import { shopifyCsv } from '../../support/product-files.ts';
import { succeeded } from '../../support/shopper.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

const PATH = '/api/admin/products';
const ignore = () => undefined;
const row = (handle, fields = {}) => ({
  handle,
  title: handle,
  price: '20.00',
  quantity: '3',
  tracker: 'shopify',
  ...fields,
});
const fileOf = (rows) => new TextEncoder().encode(shopifyCsv(rows));

/** A shop, and the browser's `fetch` pointed at it. `browser.isCut` decides of each change whether the line is down. */
async function openShop() {
  const t = await openTestShop();
  const browser = { largestBody: 0, isCut: () => false };
  vi.stubGlobal('fetch', async (path, init) => {
    browser.largestBody = Math.max(browser.largestBody, Buffer.byteLength(init.body ?? ''));
    if (init.body && browser.isCut(JSON.parse(init.body)))
      return Response.json({ message: 'Cut off' }, { status: 400 });
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${ADMIN_PASSWORD}` };
    return t.send(new Request(ORIGIN + path, { ...init, headers }));
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  const preview = async (file, choices = {}) =>
    (await previewImport(file, ignore)).withChoices({ replacesSamples: false, tags: [], ...choices });
  async function importFile(file, choices?) {
    await (await preview(file, choices)).save(ignore);
    await t.settled();
  }
  const list = () => t.staff().get(PATH);
  const find = async (handle) => (await list()).rows.find(({ entry }) => entry.handle === handle);
  return { t, browser, preview, importFile, list, find };
}

const NOTHING = { changes: [], removals: [], collections: [], emptied: [] };

test('a file brings its products, stock, pictures and collections, and the second time changes nothing', async () => {
  const { t, preview, importFile, list, find } = await openShop();
  const old = { slug: 'old', title: 'Old', products: ['cap'] };
  succeeded(await t.staff().call('PUT', '/api/admin/showcase', { collection: { value: old } }));
  const file = fileOf([
    row('scarf', { tags: 'Winter, Wool', picture: 'https://cdn.test/scarf.png' }),
    row('mitt', { sku: 'CAP' }),
  ]);
  const choices = { replacesSamples: true, tags: ['winter'] };
  expect((await preview(file, choices)).plan.report.totals.products).toBe('2 added, 0 changed, 9 removed');
  expect((await list()).rows).toHaveLength(9);

  await importFile(file, choices);
  expect((await list()).rows).toMatchObject([
    { units: 3, entry: { images: [{ src: expect.stringMatching(/^upload:/) }] } },
    { units: 3, entry: { variants: [{ sku: 'P1000001' }] } },
  ]);
  expect((await t.staff().get('/api/admin/showcase')).collections).toMatchObject([
    { title: 'Winter', products: ['scarf'] },
  ]);

  await t.shopper().buy((await find('scarf')).entry.id);
  const sold = await list();
  expect((await preview(file, choices)).plan).toMatchObject(NOTHING);
  await importFile(file, choices);
  expect(await list()).toEqual(sold);
  expect(sold.rows[0].units).toBe(2);
});

test("a later file changes a product and stocks its new size, and leaves staff's own products and counts alone", async () => {
  const { preview, importFile, list, find } = await openShop();
  const sized = (option1Value, fields) => row('scarf', { option1Name: 'Size', option1Value, ...fields });
  await importFile(fileOf([sized('S'), row('mitt')]));
  const later = fileOf([
    sized('S', { price: '2.00', quantity: '50' }),
    sized('L', { price: '2.00', quantity: '4' }),
  ]);
  expect((await preview(later)).plan.largeMoves).toEqual(['scarf from $20.00 to $2.00']);

  await importFile(later, { replacesSamples: true });
  expect(await find('scarf')).toMatchObject({ units: 7, entry: { price: 200 } });
  expect((await list()).rows).toHaveLength(2);
});

test('a product that the shop cannot take stops the preview, by name', async () => {
  const { preview } = await openShop();
  await expect(preview(fileOf([row('scarf', { type: 'x'.repeat(201) })]))).rejects.toMatchObject({
    userMessage: expect.stringContaining('scarf cannot be saved: category'),
  });
});

test('stock that was not written with its product is added when the file comes again', async () => {
  const { t, importFile, find } = await openShop();
  const file = fileOf([row('scarf')]);
  await failingWrites(t, '/stock', () => expect(importFile(file)).rejects.toThrow());
  expect((await find('scarf')).units).toBe(0);
  await importFile(file);
  expect((await find('scarf')).units).toBe(3);
});

async function expectToResume(file, totals) {
  const { t, browser, preview, importFile, list } = await openShop();
  t.isPictureFunctionDown = true;
  let saves = 0;
  browser.isCut = (body) => !body.preview && ++saves > 1;
  await expect(importFile(file, { replacesSamples: true })).rejects.toThrow();
  expect((await list()).rows).toHaveLength(9 + 100);

  browser.isCut = () => false;
  expect((await preview(file)).plan.changes).toHaveLength(totals.products - 100);
  await importFile(file, { replacesSamples: true });
  const { rows } = await list();
  expect({ products: rows.length, units: rows.reduce((sum, { units }) => sum + units, 0) }).toEqual(totals);
  expect((await preview(file, { replacesSamples: true })).plan).toMatchObject(NOTHING);
  expect(browser.largestBody).toBeLessThan(1_100_000);
}

test('an import that is cut off goes on from there', () =>
  expectToResume(fileOf(Array.from({ length: 120 }, (_, index) => row(`tee-${index}`))), {
    products: 120,
    units: 360,
  }));

test.skipIf(!SAMPLES_DIR)('so does a real export of a thousand products', { timeout: 120_000 }, () =>
  expectToResume(readFileSync(samplePath('shopify-fashion.csv')), { products: 997, units: 3176 }),
);

test.skipIf(!SAMPLES_DIR).each(['shopify-2023-products-export.csv', 'woocommerce-sample-products.csv'])(
  '%s changes nothing the second time, once its pictures are copied',
  async (name) => {
    const { preview, importFile, list } = await openShop();
    const file = readFileSync(samplePath(name));
    await importFile(file);
    expect((await list()).pictures).toMatchObject({ waiting: 0, failed: 0 });
    expect((await preview(file)).plan).toMatchObject(NOTHING);
  },
);

test('pictures that cannot be copied are listed, keep their addresses, survive a loss, and can be tried again', async () => {
  const { t, importFile, list, find } = await openShop();
  const large = await sharp({ create: { width: 3000, height: 150, channels: 3, background: '#a33' } })
    .webp()
    .toBuffer();
  const answers = {
    'large.webp': () => new Response(large),
    'page.jpg': () => new Response('<html>'),
    'huge.jpg': () => new Response(new Uint8Array(21 * 1024 * 1024)),
    'moved.jpg': () => new Response(null, { status: 302, headers: { Location: 'https://10.0.0.1/a.jpg' } }),
  };
  t.intercept = (request, proceed) => answers[request.url.split('%2F').at(-1)]?.() ?? proceed(request);
  const names = [...Object.keys(answers), 'missing.jpg'];
  await importFile(fileOf(names.map((name) => row(name, { picture: `http://cdn.test/${name}` }))));

  const { pictures } = await list();
  expect(pictures).toMatchObject({ isCopying: false, copied: 1, waiting: 0, failed: 4 });
  expect(Object.fromEntries(pictures.failures.map(({ name, reason }) => [name, reason]))).toEqual({
    'page.jpg': 'is not a whole JPEG, PNG, WebP, GIF or AVIF picture',
    'huge.jpg': 'is over 20 MB',
    'moved.jpg': 'is not a public address',
    'missing.jpg': 'answered 404',
  });
  expect((await find('page.jpg')).picture).toBe('http://cdn.test/page.jpg');

  const before = await list();
  const backup = await backUp(t);
  await wipe(t);
  await repair(t, backup);
  expect(await list()).toEqual(before);
  const photo = await readPhoto(t.shop(), (await find('large.webp')).picture.split('/').at(-1));
  expect(await sharp(photo).metadata()).toMatchObject({ format: 'jpeg', width: 2000, height: 100 });

  t.intercept = (request, proceed) => proceed(request);
  succeeded(await t.staff().call('PATCH', PATH, { copyPictures: true }));
  await t.settled();
  expect((await list()).pictures).toMatchObject({ copied: 4, failed: 1 });
});

test('housekeeping restarts the copying of pictures, and a long job passes from one call to the next', async () => {
  const { t, importFile, list } = await openShop();
  t.isPictureFunctionDown = true;
  await importFile(
    fileOf([
      row('cap'),
      ...Array.from({ length: 41 }, (_, index) => ({ handle: 'cap', picture: `https://cdn.test/${index}` })),
    ]),
  );
  expect((await list()).pictures).toMatchObject({ isCopying: true, waiting: 41 });

  t.isPictureFunctionDown = false;
  t.calls.length = 0;
  const tiny = await sharp({ create: { width: 4, height: 5, channels: 4, background: '#a338' } })
    .png()
    .toBuffer();
  t.intercept = (request, proceed) => {
    if (!request.url.includes('cdn.test')) return proceed(request);
    t.wait(0.25);
    return new Response(tiny);
  };
  await t.runHousekeeping();
  await t.settled();
  expect((await list()).pictures).toMatchObject({ isCopying: false, copied: 41, waiting: 0 });
  expect(t.calls.filter(({ url }) => url.endsWith('/functions/pictures'))).toHaveLength(2);
  const { history, entry } = await t.staff().get(`${PATH}/${IDS.cap}`);
  expect(history).toHaveLength(1);
  const photo = await readPhoto(t.shop(), entry.images[0].src.split(':')[1]);
  expect(await sharp(photo).metadata()).toMatchObject({ format: 'png', hasAlpha: true });
});

test('the copying of its pictures does not make a change to the price of a product stale', async () => {
  const { t, importFile, find } = await openShop();
  await importFile(fileOf([row('scarf', { picture: 'https://cdn.test/scarf.png' })]));
  const { entry, revision } = await find('scarf');
  const change = async (fields) =>
    (await t.staff().call('PATCH', PATH, { products: [{ id: entry.id, revision: revision - 1, fields }] }))
      .status;

  expect([
    await change({ images: [] }),
    await change({ price: 2500 }),
    await change({ price: 3000 }),
  ]).toEqual([409, 200, 409]);
  expect((await find('scarf')).entry).toEqual({ ...entry, price: 2500 });
});
