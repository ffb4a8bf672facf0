import { openProduct } from '../../support/staff-edits.ts';
import { button, completePurchase, expect, fillBag, fillCheckout, SAMPLE, test, toast } from '../fixtures.ts';
import { goTo, link, openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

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
