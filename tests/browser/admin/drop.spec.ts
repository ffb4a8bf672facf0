import sharp from 'sharp';
import { toLocalDateTime } from '../../../src/domain/dates.ts';
import { openProduct } from '../../support/staff-edits.ts';
import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  openBag,
  SAMPLE,
  test,
  toast,
} from '../fixtures.ts';
import { goTo, link, openAdmin, publish } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test('staff create a drop with a photo and publish it; a shopper is refused before its release and buys it after', async ({
  page,
  context,
  shop,
}) => {
  const onItsSide = sharp({ create: { width: 3000, height: 2400, channels: 3, background: '#a33' } });
  const buffer = await onItsSide.withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await page.setViewportSize({ width: 320, height: 800 });
  const screen = await openAdmin(page, 'products');
  await link(screen, 'New Product').click();
  const fields = {
    Name: 'Night Scarf',
    Category: 'Accessories',
    Price: '60',
    'Release time': toLocalDateTime(Date.now() + 2 * 86_400_000, 'America/Denver'),
    'Add sizes': 'M, S',
    'Add colors': 'Red',
    'Units of each new size and color': '3',
  };
  for (const [label, text] of Object.entries(fields))
    await screen.getByLabel(label, { exact: true }).fill(text);
  await screen.getByLabel('Add photos').setInputFiles({ name: 'scarf.jpg', mimeType: 'image/jpeg', buffer });
  await screen.getByLabel('Color of photo 1').selectOption('Red');
  await expect(screen.locator('.card')).toContainText(/Night Scarf\$60\.00.*Coming soon/);
  const uploaded = await page.request.get(await screen.getByAltText('photo 1').getAttribute('src'));
  expect(await sharp(await uploaded.body()).metadata()).toMatchObject({ width: 1600, height: 2000 });
  await expectUsable(page);
  await button(screen, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');
  await publish(page);

  const { staleAt } = await shop.shopper().get('/build.json');
  expect(toLocalDateTime(staleAt, 'America/Denver')).toBe(fields['Release time']);

  const shopper = await context.newPage();
  await shopper.clock.install({ time: Date.now() + 30 * 86_400_000 });
  await shopper.goto('/products');
  // It is the twenty-fifth product, so there is now a second page.
  await shopper.route('**/catalogue.json', (route) => route.abort(), { times: 1 });
  // By keyboard, because cards that come into view change height and can move the button during a click.
  await button(shopper, 'Load More Products').press('Enter');
  await expect(shopper.getByText('More products did not load.')).toBeInViewport();
  await button(shopper, 'Load More Products').press('Enter');
  await expect(shopper.locator('.card')).toHaveCount(25);
  await shopper.getByRole('link', { name: 'Tell me when it drops' }).click();
  const product = shopper.locator('.product');
  await expect(product.getByRole('timer')).toHaveText(/Drops in 1d 23:5\d:\d\d/);
  await expect(button(product, 'Coming soon')).toBeDisabled();
  await expectUsable(shopper);
  expect(
    (await shopper.request.get(await product.locator('.gallery img').getAttribute('src'))).headers()[
      'content-type'
    ],
  ).toBe('image/webp');
  const id = Number(shopper.url().match(/product\/(\d+)/)[1]);
  expect((await shop.shopper().add(id)).body.code).toBe('not_released');

  // The release is brought forward, rather than waited for. The open page follows by itself.
  await (
    await openProduct(shop.staff, id)
  )({ releaseAt: toLocalDateTime(Date.now(), 'America/Denver') });
  await shopper.clock.fastForward('00:31');
  await button(product, 'Add to Bag').click();
  await button(await openBag(shopper), 'Checkout').click();
  await fillCheckout(shopper);
  await completePurchase(shopper);
  await expect(shopper.getByRole('main')).toContainText('Night ScarfRed / S');
});

test('a countdown ends in an Add button at its second, with no word from the server', async ({ page }) => {
  const opensAt = Date.now() + 3_600_000;
  await page.clock.install();
  // Any real answer would tell the page the real time.
  await page.route('**/api/**', (route) => route.abort());
  await page.route('**/api/live*', async (route) => {
    await route.fulfill({
      json: (await (await route.fetch()).json()).map((facts) => ({ ...facts, opensAt })),
    });
  });
  await page.goto(`/product/${SAMPLE.cap}`);
  await expect(button(page.locator('.product'), 'Coming soon')).toBeDisabled();
  await page.route('**/api/live*', (route) => route.abort());
  await page.clock.fastForward('01:00:01');
  await expect(button(page.locator('.product'), 'Add to Bag')).toBeEnabled();
});

test("an override says so and can be reverted, and a conflict keeps both people's edits", async ({
  page,
  shop,
}) => {
  const screen = await openAdmin(page, 'products');
  await link(screen, 'Daypack').click();
  await screen.getByLabel('Name', { exact: true }).fill('Rucksack');
  await expect(screen.getByText('Changed from the original')).toHaveCount(1);
  await button(screen, 'Revert').click();
  await expect(screen.getByLabel('Name', { exact: true })).toHaveValue('Daypack');

  await screen.getByLabel('Sale price').fill('70');
  await (
    await openProduct(shop.staff, 19)
  )({ fit: 'Roomy' });
  await button(screen, 'Save Product').click();
  await expect(screen.getByRole('alert')).toContainText('Someone else has changed this product');
  await expect(screen.getByLabel('Fit')).toHaveValue('Roomy');
  await button(screen, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');
  await page.goto('/product/19');
  await expect(page.locator('.product .price')).toContainText('$70.00');
});

test('staff make a code and a shopper uses it, seeing any tax before paying', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  const screen = await openAdmin(page, 'codes');
  await screen.getByLabel('Code', { exact: true }).fill('weekend');
  await screen.getByLabel('Percent').fill('25');
  await screen.getByLabel('Number of uses').fill('1');
  await button(screen, 'Create Code').click();
  await expect(screen).toContainText('WEEKEND25% off · used 0');
  await expectUsable(page);

  await fillBag(page, { productId: SAMPLE.hoodie });
  await page.goto('/checkout');
  await fillCheckout(page);
  const summary = page.getByRole('region', { name: 'Order Summary' });
  await summary.getByText('Have a discount code or gift card?').click();
  await summary.getByLabel('Code').fill('guess');
  await button(summary, 'Apply').click();
  await expect(summary).toContainText('We do not know the code GUESS.');
  await summary.getByLabel('Code').fill('Weekend');
  await button(summary, 'Apply').click();
  await expect(summary).toContainText('Discount−$24.50');
  await expect(button(page, 'Complete Purchase · $73.50')).toBeEnabled();
  await completePurchase(page);

  await openAdmin(page, 'orders/100001');
  await expect(screen).toContainText('Code or offerWEEKEND');
  await goTo(page, 'Codes');
  await expect(screen).toContainText('WEEKEND has been used up.');
});
