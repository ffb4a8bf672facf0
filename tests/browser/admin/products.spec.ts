import { FIRST_STAFF_ID } from '../../../src/domain/catalogue/limits.ts';
import { shopifyCsv } from '../../support/product-files.ts';
import { succeeded } from '../../support/shopper.ts';
import { button, expect, loseReply, SAMPLE, test, toast } from '../fixtures.ts';
import { pressInAHurry } from '../hurry.ts';
import { importProducts } from '../product-import.ts';
import { goTo, link, openAdmin, screenOf } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const PATH = '/api/admin/products';
const entriesOf = async (shop) => (await shop.staff.get(PATH)).rows.map(({ entry }) => entry);

test('thirty products go on a timed sale in at most eight clicks, and Undo takes them off exactly', async ({
  page,
  shop,
}) => {
  const products = Array.from({ length: 30 }, (_, index) => ({
    id: FIRST_STAFF_ID + index,
    revision: 0,
    fields: {
      handle: `wool-${index}`,
      name: `Wool ${index}`,
      category: 'Knits',
      price: 3999 + index,
      variants: [{ sku: `W${index}`, stock: 2 }],
    },
  }));
  succeeded(await shop.staff.call('PATCH', PATH, { products }));
  const handles = [...products.map(({ fields }) => fields.handle), 'cafe-tee'];
  const value = { slug: 'winter', title: 'Winter', products: handles };
  succeeded(await shop.staff.call('PUT', '/api/admin/showcase', { collection: { value } }));
  const before = await entriesOf(shop);
  const screen = await openAdmin(page);
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++, true);
  });

  await goTo(page, 'Products');
  await screen.getByLabel('Collection or category').selectOption('Winter');
  await screen.getByLabel('Select all 31').click();
  await expectUsable(page);
  await button(screen, 'Put on Sale').click();
  await page.keyboard.type('25');
  for (const [label, time] of [
    ['Starts', '2099-11-27T09:00'],
    ['Ends', '2099-11-30T00:00'],
  ]) {
    await screen.getByLabel(label).click();
    await screen.getByLabel(label).fill(time);
  }
  await expect(screen.getByText('30 products will change. Left out: already on sale (1).')).toBeVisible();
  await expect(screen.getByRole('row', { name: 'Wool 0 $39.99 $29.99' })).toBeVisible();
  await expectUsable(page);
  await loseReply(page, `**${PATH}`);
  await button(screen, 'Put 30 products on sale').click();
  await expect(screen.getByText(/^Put 30 products on sale at 25% off from Nov 27/)).toBeFocused();
  // Choosing from a menu takes a person two clicks, and Playwright none.
  expect(2 + (await page.evaluate(() => window.clicks))).toBeLessThanOrEqual(8);

  const timed = (await entriesOf(shop)).filter(({ saleEndsAt }) => saleEndsAt === '2099-11-30T00:00');
  expect(timed.map(({ salePrice }) => salePrice)).toEqual(
    products.map(({ fields: { price } }) => price - Math.round(price / 4)),
  );

  await openAdmin(page, 'products');
  await pressInAHurry(button(screen, 'Undo'), 'admin/products');
  await expect(screen.getByText('Undone.')).toBeVisible();
  expect(await entriesOf(shop)).toEqual(before);
});

test('on a phone, a price that moves by more than half asks first, in bulk and in a duplicate', async ({
  page,
  shop,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const screen = await openAdmin(page, 'products?search=hoodie');
  await screen.getByLabel('Select Full-Zip Hoodie').press('ArrowDown');
  await page.keyboard.press('Space');
  await expectUsable(page);
  await button(screen, 'Add to Collection').click();
  await screen.getByLabel('Title').fill('Staff Picks');
  await button(screen, 'Add 1 product').click();
  await expect(screen.getByText('Added 1 product to Staff Picks.')).toBeVisible();
  const collections = async () => (await shop.staff.get('/api/admin/showcase')).collections;
  expect((await collections()).at(-1)).toMatchObject({
    slug: 'staff-picks',
    products: ['heavyweight-hoodie'],
  });
  await button(screen, 'Undo').click();
  await expect(screen.getByText('Undone.')).toBeVisible();
  expect(await collections()).toHaveLength(2);

  async function expectToAsk(action, move) {
    await button(screen, action).click();
    await expect(screen.getByText(move)).toBeVisible();
    await expect(screen.getByLabel('Yes, that is what I mean')).toBeFocused();
    await expectUsable(page);
    await screen.getByLabel('Yes, that is what I mean').check();
    await button(screen, action).click();
  }
  await screen.getByLabel('Select Heavyweight Hoodie').check();
  await button(screen, 'Re-price').click();
  await screen.getByLabel('Price', { exact: true }).fill('200');
  await expectToAsk('Re-price 1 product', 'Heavyweight Hoodie from $98.00 to $200.00');

  await link(screen, /Heavyweight Hoodie/).click();
  await link(screen, 'Duplicate').click();
  await expect(screen.getByLabel('Name', { exact: true })).toHaveValue('Heavyweight Hoodie copy');
  await screen.getByLabel('Price', { exact: true }).fill('2.00');
  await expectToAsk('Save Product', 'from $200.00 to $2.00');
  await expect(toast(page)).toContainText('Product saved');
  const entries = await entriesOf(shop);
  const original = entries.find(({ id }) => id === SAMPLE.hoodie);
  expect([original.price, entries.at(-1)]).toMatchObject([20_000, { price: 200, images: original.images }]);
});

test('a products file replaces the samples, and the picture that failed is listed', async ({ page }) => {
  const rows = ['scarf', 'missing'].map((handle) => ({
    handle,
    title: `The ${handle}`,
    price: '20.00',
    tags: 'Wool',
    picture: `https://cdn.test/${handle}.png`,
  }));
  const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(shopifyCsv(rows)) };
  const screen = await openAdmin(page, 'move-in');
  await importProducts(screen, file, { withCollections: true });
  await expect(screen.getByText('The missing: https://cdn.test/missing.png answered 404')).toBeVisible();

  await screen.getByLabel('Import Products').setInputFiles(file);
  await expect(screen.getByText('0 to import, 2 here already')).toBeVisible();
  await page.setViewportSize({ width: 375, height: 700 });
  await expectUsable(page);
  await goTo(page, 'Products');
  await screenOf(page).getByLabel('Collection or category').selectOption('Wool');
  await expect(screenOf(page).locator('.product-row__name')).toHaveText(['The missing', 'The scarf']);
});
