import { expect, test } from 'vitest';
import { planBulkEdit } from '../../../src/domain/catalogue/editing/bulk-edit.ts';
import { duplicateOf } from '../../../src/domain/catalogue/editing/duplicate.ts';
import { changeTo } from '../../../src/domain/catalogue/editing/product-change.ts';
import { FIRST_STAFF_ID } from '../../../src/domain/catalogue/limits.ts';
import { loadProducts } from '../../../src/catalogue/load.ts';
import { backUp, goBack } from '../../support/backups.ts';
import { IDS, withSizePrices } from '../../support/fixture-catalogue.ts';
import { placeOrder } from '../../support/placed-order.ts';
import { succeeded } from '../../support/shopper.ts';
import { editProduct, NEW_PRODUCT } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const PATH = '/api/admin/products';
const change = (t, ...products) => t.staff().call('PATCH', PATH, { products });
const idsAt = async (caller, path) => (await caller.get(path)).map(({ id }) => id);

test('the list has every product with its units, a page at a time', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  const first = await t.staff().get(`${PATH}?limit=2`);
  expect(first).toMatchObject({ cursor: IDS.tee, rows: [{ units: 8 }, { units: 19, revision: 0 }] });
  const rest = await t.staff().get(`${PATH}?cursor=${first.cursor}`);
  expect([rest.rows.length, rest.cursor]).toEqual([7, null]);
});

test('shoppers pay the sale price between its two times, and exactly the old prices outside them', async () => {
  const t = await openTestShop({
    products: withSizePrices({
      variants: [
        { sku: 'L', size: 'L', stock: 5 },
        { sku: 'XL', size: 'XL', stock: 5, price: '110.55' },
      ],
    }),
  });
  const prices = async () =>
    (await t.shopper().get('/api/live')).map(({ price, salePrice, prices }) => ({
      price,
      salePrice,
      prices,
    }));
  const before = await prices();
  const sale = { kind: 'sale', percent: 25, startsAt: '2026-03-02T12:00', endsAt: '2026-03-02T13:00' };
  const { edited } = planBulkEdit((await t.staff().get(PATH)).rows, sale, {
    now: t.now,
    timeZone: t.settings.timeZone,
  });
  succeeded(await change(t, ...edited.map((product) => changeTo(product, product.after))));

  t.wait(59);
  expect(await prices()).toEqual(before);
  t.wait(1);
  expect((await prices()).slice(0, 3)).toMatchObject([
    { salePrice: 7350, prices: { XL: { price: 11_055, salePrice: 8291 } } },
    { salePrice: 3749 },
    { salePrice: 1999 },
  ]);
  t.wait(60);
  expect(await prices()).toEqual(before);
});

test("a change is in each product's history, beside its earlier saves", async () => {
  const t = await openTestShop();
  succeeded(await editProduct(t, IDS.cap, { name: 'Hat' }));
  succeeded(await change(t, { id: IDS.cap, revision: 1, fields: { hidden: true } }));
  const { history } = await t.staff().get(`${PATH}/${IDS.cap}`);
  expect(history.map(({ text }) => text)).toEqual(['Changed name', 'Changed hidden to yes']);
});

const asNew = (fields, id = FIRST_STAFF_ID) => ({ id, revision: 0, fields: { ...NEW_PRODUCT, ...fields } });

test.each([
  [{ id: IDS.tee, revision: 3, fields: { hidden: true } }, 409, 'Someone else has changed Tee'],
  [{ id: IDS.tee, revision: 0, fields: { price: 1000 } }, 400, 'Tee cannot be saved: salePrice must be'],
  [{ id: IDS.tee, revision: 0, fields: { colour: 'Red' } }, 400, 'Tee cannot be saved'],
  [{ id: IDS.tee, revision: 0, fields: { handle: 'other' } }, 400, 'handle cannot change'],
  [{ id: IDS.cap, revision: 0 }, 400, 'must name each product once'],
  [asNew({}, 500), 404, "doesn't exist"],
  [asNew({ handle: 'TEE' }), 409, 'Another product has the handle'],
  [asNew({ variants: [{ sku: 'PIN', stock: 1 }] }), 400, 'A SKU of Scarf is used more than once'],
  [asNew({ images: [{ src: '../secret.jpg' }] }), 400, 'not known'],
])('one bad change refuses them all: %#', async (bad, status, message) => {
  const t = await openTestShop();
  const before = await t.staff().get(PATH);
  const answer = await change(t, { id: IDS.cap, revision: 0, fields: { hidden: true } }, bad);
  expect([answer.status, answer.body.message]).toEqual([status, expect.stringContaining(message)]);
  expect(await t.staff().get(PATH)).toEqual(before);
});

test('a removed product is listed nowhere, its order can still be refunded, and going back to a backup restores it', async () => {
  const t = await openTestShop();
  const order = await placeOrder(t, IDS.cap);
  const shopper = t.shopper();
  succeeded(await shopper.add(IDS.cap));
  const backup = await backUp(t);
  for (let times = 0; times < 2; times++)
    succeeded(await change(t, { id: IDS.cap, revision: 0, removed: true }));

  for (const path of ['/api/products', '/api/live', '/api/admin/inventory'])
    expect(await idsAt(t.staff(), path)).not.toContain(IDS.cap);
  expect((await t.staff().get(PATH)).retiredSkus).toEqual(['CAP']);
  expect((await shopper.checkOut()).status).toBeGreaterThanOrEqual(400);
  expect(
    (await t.staff().post(PATH, { product: asNew({ variants: [{ sku: 'CAP', stock: 1 }] }).fields })).status,
  ).toBe(400);
  expect((await order.read()).lines).toMatchObject([{ name: 'Cap' }]);
  succeeded(await order.refund());

  await goBack(t, backup);
  expect(await idsAt(t.shopper(), '/api/products')).toContain(IDS.cap);
});

test("a duplicate shows its original's photos, and has stock of its own", async () => {
  const original = { ...NEW_PRODUCT, images: [{ src: 'scarf.jpg' }] };
  const t = await openTestShop({
    products: loadProducts({ format: 1, products: [original] }, { 'scarf.jpg': 'abc' }),
  });
  const product = {
    ...duplicateOf((await t.staff().get(`${PATH}/1`)).entry, () => 'COPY'),
    handle: 'scarf-copy',
  };
  succeeded(await t.staff().post(PATH, { product }));
  expect((await t.staff().get(PATH)).rows).toMatchObject([
    { picture: '/pictures/scarf.abc', units: 4 },
    { picture: '/pictures/scarf.abc', units: 0, entry: { name: 'Scarf copy' } },
  ]);
});
