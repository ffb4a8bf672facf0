import { readFileSync, writeFileSync } from 'node:fs';
import {
  breakRoute,
  buildOf,
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  SAMPLE,
  stall,
  test as base,
} from '../fixtures.ts';

const test = base.extend({
  build: buildOf((folder) => {
    const file = `${folder}/content/shop.json`;
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), salesTax: true }));
  }),
});

// In one worker, so that this shop is built once.
test.describe.configure({ mode: 'default' });

async function fillForIdaho(page) {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/checkout');
  await fillCheckout(page);
  await page.getByLabel('State').selectOption('ID');
}

test('tax is shown once the address is complete, and one press pays it', async ({ page, shop }) => {
  const release = await stall(page, '**/api/checkout/totals');
  await fillForIdaho(page);
  const pay = button(page, 'Complete Purchase');
  await expect(pay).toHaveText(/adding tax/);
  await expect(pay).toBeDisabled();
  release();
  await expect(pay).toContainText('$40.55');
  await page.getByLabel('Local pick-up').check();
  await expect(pay).toContainText('$32.00');
  await page.getByLabel('Express').check();
  await expect(pay).toContainText('$49.55');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ amount: 4955 }]);
});

test('if it could not be shown, the first press shows it and the second pays', async ({ page, shop }) => {
  await breakRoute(page, '**/api/checkout/totals', 'POST');
  await fillForIdaho(page);
  await button(page, 'Complete Purchase').click();
  await expect(page.getByRole('alert')).toContainText('With tax for this address, the total is $40.55.');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ amount: 4055 }]);
});
