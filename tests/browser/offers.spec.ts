import { discountsCsv } from '../support/shopify-discounts.ts';
import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  loseReply,
  openBag,
  SAMPLE,
  test,
} from './fixtures.ts';
import { openAdmin } from './staff.ts';
import { expectUsable } from './usable.ts';

test('staff make an offer: two tees save $10 with no code, and a tee with a hoodie saves nothing', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const screen = await openAdmin(page, 'codes');
  await screen.getByLabel('Applies').selectOption({ label: 'By itself, as an offer to everyone' });
  await screen.getByLabel('Name that shoppers see').fill('Two tees');
  await screen.getByLabel('Gives').selectOption('amount');
  await screen.getByLabel('Dollars').fill('10');
  await screen.getByText('Only for some products').click();
  await screen.getByLabel('All T-Shirts').check();
  await screen.getByLabel('Minimum number of items').fill('2');
  await loseReply(page, '**/api/admin/codes');
  await button(screen, 'Create Offer').dblclick();
  await expect(screen).toContainText('TWO-TEES$10.00 off when you buy 2 · for T-Shirts · used 0');

  // This file does not say which products its code is for, so the code must arrive turned off.
  const buffer = Buffer.from(
    discountsCsv([{}, { Name: 'BOGO', Type: 'Buy X Get Y' }], { without: ['Discount Class'] }),
  );
  await screen.locator('[type=file]').setInputFiles({ name: 'discounts.csv', mimeType: 'text/csv', buffer });
  await expect(screen).toContainText('1 to import, 0 here already, 1 left out');
  await expectUsable(page);
  await button(screen, 'Import 1 Code').click();
  await expect(
    button(screen.getByRole('listitem').filter({ hasText: '/discount/TEN' }), 'Turn On'),
  ).toBeVisible();

  await fillBag(page, { productId: SAMPLE.tee }, { productId: SAMPLE.hoodie });
  await page.goto(`/product/${SAMPLE.tee}`);
  await expect(page.locator('.product .offer')).toHaveText('T-Shirts: $10.00 off when you buy 2');
  const bag = await openBag(page);
  await expect(bag).toContainText('Add 1 more to save $10.00.');
  await expect(button(bag, 'Checkout · $132.00')).toBeVisible();

  await button(bag, /Increase.*Everyday Tee/).click();
  await expect(bag).toContainText('You save $10.00 with TWO-TEES.');
  await expectUsable(page);
  await button(bag, 'Checkout · $156.00').click();
  await expect(page.getByRole('region', { name: 'Order Summary' })).toContainText(
    'You save $10.00 with TWO-TEES.',
  );
  await fillCheckout(page);
  await completePurchase(page);
  await expect(page.getByRole('main')).toContainText('Discount−$10.00');
});
