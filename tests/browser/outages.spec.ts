import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  SAMPLE,
  setFaults,
  test,
  toast,
} from './fixtures.ts';

test('with storage down the pages still show, and Add says that it failed', async ({ page, shop }) => {
  await setFaults(shop, { storageFailRate: 1 });
  await page.goto('/products');
  await expect(page.locator('.card').first()).toBeVisible();
  await page.goto(`/product/${SAMPLE.cafeTee}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Café Tee');

  const add = button(page.locator('.product'), 'Add to Bag');
  await add.click();
  await expect(toast(page)).toContainText('Failed to add item to cart. Please try again.');

  await setFaults(shop, {});
  await add.click();
  await expect(toast(page)).toContainText(/Café Tee \(.+\) has been added to your cart/);
});

test('checkout keeps trying by itself while the shop is busy', async ({ page }) => {
  let isBusy = true;
  const busy = {
    status: 503,
    headers: { 'Retry-After': '1' },
    json: { code: 'busy', message: 'Very busy.' },
  };
  await page.route('**/api/checkout', (route) => (isBusy ? route.fulfill(busy) : route.fallback()));

  await fillBag(page, { productId: SAMPLE.tee });
  await page.goto('/checkout');
  await expect(page.getByText('Lots of people are checking out.')).toBeVisible();
  isBusy = false;
  await fillCheckout(page);
  await completePurchase(page);
});
