import { expect, test } from 'vitest';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { editProduct, NEW_PRODUCT } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const pathOf = (id) => `/api/admin/products/${id}`;

test('a product that is read and written back is unchanged', async () => {
  const t = await openTestShop();
  const { entry, revision } = await t.staff().get(pathOf(IDS.tee));
  expect((await t.staff().call('PUT', pathOf(IDS.tee), { product: entry, revision })).body.entry).toEqual(
    entry,
  );
  expect(entry).toMatchObject({ price: 2500, salePrice: 1999 });
});

test('a sale price under an end that has passed is refused', async () => {
  const t = await openTestShop();
  const { body } = await editProduct(t, IDS.cap, { salePrice: '20.00', saleEndsAt: '2026-03-01T00:00' });
  expect(body.fields['product.saleEndsAt']).toContain('is in the past');
});

test('another spelling of a category is the category that exists', async () => {
  const t = await openTestShop({ products: fixtureProducts({ tee: { category: 'T-Shirts' } }) });
  const { body } = await t
    .staff()
    .post('/api/admin/products', { product: { ...NEW_PRODUCT, category: 't-shirts' } });
  expect(body.entry.category).toBe('T-Shirts');
});

test.each([
  [0, 10],
  [15, 15],
])(
  'the first size takes over a shelf of %i and then has %i, however often the save is sent',
  async (left, after) => {
    const t = await openTestShop();
    await t.shopper().buy(IDS.cap, { quantity: 20 - left });
    const { entry } = await t.staff().get(pathOf(IDS.cap));
    const variants = [
      { sku: 'CAP', size: 'S', stock: 20 },
      { sku: 'CAP-M', size: 'M', stock: 0 },
    ];
    const save = () =>
      t.staff().call('PUT', pathOf(IDS.cap), {
        product: { ...entry, variants },
        revision: 0,
        units: { CAP: 10, 'CAP-M': 10 },
      });
    await save();
    await t.shopper().buy(IDS.cap, { size: 'M', quantity: 10 });
    expect((await save()).status).toBe(200);
    expect(await Promise.all(['CAP', 'CAP-M'].map(t.count))).toMatchObject([{ shelf: after }, { shelf: 0 }]);
  },
);

test("after staff rename a colour, pages and checkout both follow the file's opening stock", async () => {
  const withStock = (stock) => fixtureProducts({ cap: { variants: [{ sku: 'CAP', color: 'Red', stock }] } });
  const t = await openTestShop({ products: withStock(2) });
  await editProduct(t, IDS.cap, { variants: [{ sku: 'CAP', color: 'Rust', stock: 2 }] });
  t.products = withStock(20);
  expect((await t.shopper().get(`/api/products/${IDS.cap}`)).variants).toMatchObject([
    { color: 'Rust', available: 20 },
  ]);
  await t.shopper().buy(IDS.cap, { quantity: 5 });
  expect((await t.count('CAP')).shelf).toBe(15);
});

test('bytes that have only the markers of a JPEG are no photo', async () => {
  const t = await openTestShop();
  const jpeg = Buffer.from('ffd8ffc00004000affda0002000000ffd9', 'hex').toString('base64');
  expect((await t.staff().post('/api/admin/photos', { jpeg })).status).toBe(400);
  expect(await t.stored('photos/')).toEqual({});
});

test('a name that a renamed product once had can be used again', async () => {
  const t = await openTestShop();
  await editProduct(t, IDS.cap, { name: 'Old Cap' });
  const create = () =>
    t.staff().post('/api/admin/products', { product: { ...NEW_PRODUCT, handle: 'cap', name: 'Cap' } });
  const { entry } = (await create()).body;
  expect([entry.name, entry.handle === 'cap']).toEqual(['Cap', false]);
});
