import { button, expect, fillBag, openBag, SAMPLE, test } from './fixtures.ts';

const SHOP_LINKS = ['All Products', 'T-Shirts', 'Hoodies', 'Backpacks', 'Accessories', 'Bulk Orders'];

async function openSearch(page) {
  await button(page.getByRole('banner'), 'Search').click();
  return page.getByRole('dialog', { name: 'Search Products' });
}

test('the home page leads to the featured products, the catalogue, the story and the contact form', async ({
  page,
}) => {
  await page.goto('/');
  for (const [name, href] of [
    ['SHOP NOW', '/products'],
    ['Shop All Products', '/products'],
    ['Our Story', '/about'],
    ['Contact Us', '/contact'],
  ]) {
    await expect(page.getByRole('link', { name })).toHaveAttribute('href', href);
  }
  await page.getByRole('link', { name: 'Scroll down' }).click();
  await expect(page.locator('#featured .card').first()).toBeInViewport();
  await expect(page.locator('#featured .card')).toHaveCount(4);

  await page.goto('/about');
  await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
  await expect(page.locator('#contact')).toBeInViewport();
  await expect(page.locator('#contact')).toContainText(/hello@example\.com.*555-0142.*Montana, USA/s);
  await expect(page.getByRole('contentinfo')).toContainText(
    /Less flash, more appeal.*Instagram.*Twitter.*Facebook.*TikTok.*© 2025/s,
  );
});

test('the Shop dropdown opens a category', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Shop', exact: true }).click();
  await expect(page.locator('#shop-menu a')).toHaveText(SHOP_LINKS);
  await page.getByRole('link', { name: 'Backpacks' }).click();
  await expect(page).toHaveURL('/products?category=Backpacks');
  await expect(page.getByText('2 products')).toBeVisible();
});

test('on a phone the menu is a 300 px panel that a tap outside closes', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('/');
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu.getByRole('link')).toHaveText([
    ...SHOP_LINKS,
    'Your Orders',
    'Home',
    'About',
    'Lookbook',
    'Contact',
  ]);
  expect(await menu.boundingBox()).toMatchObject({ x: 75, width: 300 });
  await page.mouse.click(20, 300);
  await expect(menu).toBeHidden();
});

test('search ignores accents and spaces, answers to arrow keys, and clears on closing', async ({ page }) => {
  await page.goto('/');
  const dialog = await openSearch(page);
  const input = dialog.getByPlaceholder('Search hoodies, tees, accessories...');
  await expect(input).toBeFocused();
  await page.keyboard.type('(((');
  await expect(dialog).toContainText(
    'No products found for "((("Try searching for hoodies, tees, or accessories.',
  );
  await page.keyboard.press('Escape');
  await openSearch(page);
  await expect(input).toHaveValue('');

  await page.keyboard.type('  cafe ');
  await expect(dialog).toContainText(/1 result foundCafé Tee.*T-Shirts\$29\.99/);
  await expect(dialog.locator('s')).toContainText('$38.00');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/product/${SAMPLE.cafeTee}`);
});

test('the search dialog and the catalogue agree', async ({ page }) => {
  await page.goto('/');
  const dialog = await openSearch(page);
  await page.keyboard.type('canvas');
  await expect(dialog).toContainText('results found');
  const names = ['Canvas Tote', 'Canvas Chore Jacket', 'Roll-Top Pack'];
  await expect(dialog.locator('.line__name')).toHaveText(names);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('SEARCH: canvas');
  await expect(page.locator('.card h3')).toHaveText(names);
});

for (const name of ['Shopping bag', 'Search', 'Menu']) {
  test(`the focus stays inside the ${name} panel, and Escape returns it to the opener`, async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await fillBag(page, { productId: SAMPLE.cap });
    await page.goto('/');
    const opener = button(page.getByRole('banner'), name);
    await opener.press('Enter');
    for (const key of [...Array(12).fill('Tab'), ...Array(12).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      await expect(page.locator('dialog[open] :focus')).toHaveCount(1);
    }
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  });
}

test('removing the last line by keyboard leaves the focus in the bag', async ({ page }) => {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/');
  const bag = await openBag(page);
  await button(bag, 'Remove').press('Enter');
  await expect(bag).toContainText('Your bag is empty');
  await expect(bag.locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Shopping bag')).toBeFocused();
});
