import {
  breakRoute,
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  SAMPLE,
  stall,
  test,
} from '../fixtures.ts';
import { approve, openSheet, shipTo } from '../wallet.ts';

test.use({ hasOptions: true });

async function fillForIdaho(page) {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/checkout');
  await fillCheckout(page);
  await page.getByLabel('State').selectOption('ID');
  await page.getByLabel('ZIP code').fill('83702');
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
  await page.getByLabel('Ship to me').check();
  await page.getByLabel('Express').check();
  await expect(pay).toContainText('$49.55');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ amount: 4955 }]);
});

test('if it could not be shown, the first press shows it and the second pays', async ({ page, shop }) => {
  await breakRoute(page, '**/api/checkout/totals', 'POST');
  await fillForIdaho(page);
  await button(page, 'Complete Purchase').click();
  await expect(page.getByRole('alert')).toContainText('The total is now $40.55, with tax for this address.');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ amount: 4055 }]);
});

test("a wallet's sheet shows the tax for each address and rate, and that is what is charged", async ({
  page,
  shop,
}) => {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/checkout');
  const sheet = await openSheet(page);
  await shipTo(sheet, 'New York');
  await expect(sheet).toContainText('Tax$3.04Total$41.03');
  await sheet.getByLabel('Shipping').selectOption('Express, $14.99');
  await expect(sheet).toContainText('Tax$3.76Total$50.75');
  await approve(sheet);
  expect((await shop.state()).payments).toMatchObject([{ amount: 5075 }]);
});

test('a tax that the sheet did not show is not charged until a new sheet has shown it', async ({
  page,
  shop,
}) => {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/checkout');
  // The partial address is taxed less than the full one, as can happen where a ZIP code spans two tax districts.
  await page.route('**/api/checkout/totals', async (route) => {
    const sent = route.request().postDataJSON();
    const address = sent.address.line1 ? sent.address : { ...sent.address, state: 'MT', postalCode: '59715' };
    await route.continue({ postData: { ...sent, address } });
  });
  const sheet = await openSheet(page);
  await shipTo(sheet, 'New York');
  await button(sheet, 'Approve').click();
  await expect(sheet.getByRole('alert')).toContainText('The total is now $41.03');
  expect((await shop.state()).payments).toEqual([]);

  await button(sheet, 'Cancel').click();
  await shipTo(await openSheet(page), 'New York');
  await expect(sheet).toContainText('Total$41.03');
  await approve(sheet);
});
