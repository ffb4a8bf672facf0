import {
  badge,
  breakRoute,
  button,
  expect,
  fillBag,
  openBag,
  SAMPLE,
  setStock,
  stall,
  test,
  toast,
} from './fixtures.ts';

const TEE = { productId: SAMPLE.tee, size: 'M', color: 'Black' };
const CAP = { productId: SAMPLE.cap };

test('the panel lists the lines, the distance to free shipping and the totals', async ({ page }) => {
  await fillBag(page, TEE);
  await page.goto('/products');
  const bag = await openBag(page);
  await expect(bag).toContainText(
    /Add \$16\.01 for free shipping.*Everyday TeeBlack \/ M\$34\.00.*Subtotal\$34\.00Shipping\$5\.99/,
  );
  await button(bag, 'Increase').click();
  await expect(bag).toContainText(/Shopping Bag1Your order ships free.*Checkout · \$68\.00/);
  await expect(badge(page)).toHaveText('2');
  await button(bag, 'Continue Shopping').click();
  await expect(bag).toBeHidden();
});

test('on a phone, the toast after a removal covers no Undo', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await fillBag(page, TEE, CAP, { productId: SAMPLE.hoodie });
  await page.goto('/');
  const bag = await openBag(page);
  for (const name of ['Heavyweight Hoodie', 'Everyday Tee']) {
    await button(bag, `Remove ${name}`).click();
    const undo = await button(bag, `Undo removing ${name}`).boundingBox();
    await expect(toast(page)).toBeVisible();
    // Found and measured in one step, because the second toast replaces the first at any moment.
    const bottom = await page.evaluate(() => document.querySelector('.toast').getBoundingClientRect().bottom);
    expect(bottom).toBeLessThanOrEqual(undo.y);
  }
});

test('a double tap removes one line, which can be undone, and the bag can be cleared', async ({ page }) => {
  await fillBag(page, TEE, CAP, { productId: SAMPLE.hoodie });
  await page.goto('/');
  const bag = await openBag(page);
  await button(bag, 'Remove Everyday Tee').dblclick();
  await expect(toast(page)).toHaveText('Item removed Item has been removed from your bag.');
  await expect(badge(page)).toHaveText('2');
  await button(bag, 'Decrease quantity of Six-Panel Cap').dblclick();
  await expect(badge(page)).toHaveText('1');
  await button(bag, 'Undo removing Everyday Tee').click();
  await expect(button(bag.getByRole('listitem').first(), 'Remove Everyday Tee (Black / M)')).toBeVisible();

  const release = await stall(page, '**/api/cart');
  await button(bag, 'Clear Bag').click();
  await expect(button(bag, 'Clearing...')).toBeDisabled();
  release();
  await expect(toast(page)).toHaveText('Bag cleared All items have been removed from your bag.');
  await expect(bag).toContainText('Your bag is emptyAdd some premium streetwear to get started!');
  await button(bag, 'Browse Products').click();
  await expect(bag).toBeHidden();
});

test('a change shows at once, and is rolled back when it fails', async ({ page, pageErrors }) => {
  await fillBag(page, TEE);
  await page.goto('/');
  const bag = await openBag(page);
  await breakRoute(page, '**/api/cart/*', 'PATCH');
  await breakRoute(page, '**/api/cart{,/*}', 'DELETE');
  const release = await stall(page, '**/api/cart/*');
  await button(bag, 'Increase').click();
  await expect(bag.locator('output')).toHaveText('2');
  release();
  await expect(toast(page)).toHaveText('Error Failed to update item quantity.');
  await expect(bag.locator('output')).toHaveText('1');
  expect(pageErrors.pop()).toContain('503: {"code":"unavailable"');

  await button(bag, 'Remove').click();
  await expect(toast(page)).toHaveText('Error Failed to remove item from bag.');
  await button(bag, 'Clear Bag').click();
  await expect(toast(page)).toHaveText('Error Failed to clear bag.');
  await expect(bag.getByRole('listitem')).toHaveCount(1);
});

test('a bag that fails to load says so, keeps its badge and tries again', async ({ page, pageErrors }) => {
  await fillBag(page, TEE);
  await breakRoute(page, '**/api/bag', 'GET');
  await page.goto('/');
  const bag = await openBag(page);
  await expect(bag).toContainText('Your bag could not be loaded');
  await expect(badge(page)).toHaveText('1');
  await page.unrouteAll();
  await expect(bag).toContainText('Everyday Tee');
  for (const error of pageErrors.splice(0)) expect(error).toContain('The bag could not be loaded');
});

for (const [stock, expected] of [
  [24, 11],
  [4, 4],
]) {
  test(`ten fast clicks on plus with ${stock} in stock and slow replies make ${expected} everywhere`, async ({
    page,
    shop,
  }) => {
    await setStock(shop, SAMPLE.tee, 'Moss', { XL: stock });
    await fillBag(page, { productId: SAMPLE.tee, size: 'XL', color: 'Moss' });
    await page.goto('/');
    const bag = await openBag(page);
    const release = await stall(page, '**/api/cart/*');
    for (let click = 0; click < 10; click++) await button(bag, 'Increase').click();
    await expect(bag.locator('output')).toHaveText(String(expected));
    if (expected < 11) await expect(toast(page)).toContainText('Only 4 left');
    await button(bag, 'Checkout').click();
    release();
    await expect(page.getByRole('main')).toContainText(`Qty ${expected}`);
    await expect(badge(page)).toHaveText(String(expected));
  });
}

test('the badge and panel are current after Back, and after a change in another tab', async ({
  page,
  context,
}) => {
  await page.goto('/products');
  await expect(await openBag(page)).toContainText('Your bag is empty');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Everyday Tee' }).click();
  await button(page.locator('.product'), 'Add to Bag').click();
  await expect(toast(page)).toContainText('Added');
  await page.goBack({ waitUntil: 'commit' });
  await expect(badge(page)).toHaveText('1');
  const bag = await openBag(page);
  await expect(bag).toContainText('Everyday Tee');

  const other = await context.newPage();
  await other.goto('/');
  await button(await openBag(other), 'Increase').click();
  await expect(badge(page)).toHaveText('2');
  await expect(bag.locator('output')).toHaveText('2');
});

test('the panel tells of a withdrawn item and of a changed price', async ({ page }) => {
  await fillBag(page, TEE);
  await page.route('**/api/bag', async (route) => {
    const { items } = await (await route.fetch()).json();
    await route.fulfill({
      json: { items: [{ ...items[0], previousPrice: 3000 }], withdrawn: [{ id: 9, name: 'Old Cap' }] },
    });
  });
  await page.goto('/');
  await expect(await openBag(page)).toContainText(
    /Old Cap is no longer available.*Price changed from \$30\.00 to \$34\.00/,
  );
});
