import { succeeded } from '../support/shopper.ts';
import { breakRoute, button, expect, SAMPLE, setStock, stall, test, toast } from './fixtures.ts';

const radio = (page, name) => page.locator('.product').getByRole('radio', { name, exact: true });

test('a product page has its price, facts, size guide and related products', async ({ page }) => {
  await page.goto(`/product/${SAMPLE.cafeTee}`);
  await expect(page).toHaveTitle('Café Tee - T-Shirts | Plain Sight');
  await expect(page.locator('.product')).toContainText(
    /Sale.*Café Tee\$29\.99Regular price \$38\.00.*Free shipping on orders over \$50.*Fabric.*Care.*Origin/s,
  );
  await expect(page.getByRole('link', { name: 'Back to Products' })).toHaveAttribute('href', '/products');
  await expect(page.locator('.card h3')).toHaveText([
    'Pocket Tee',
    'Everyday Tee',
    'Big Sky Tee',
    'Striped Long Sleeve',
  ]);
  await button(page, 'Size guide').click();
  await expect(
    page.getByRole('dialog', { name: 'Size Guide' }).getByRole('row', { name: /^M / }),
  ).toContainText('21.5');
});

test('the address preselects, and the pictures follow the colour and can be zoomed', async ({ page }) => {
  await page.goto(`/product/${SAMPLE.hoodie}?size=L&color=Moss`);
  await expect(radio(page, 'L')).toBeChecked();
  await expect(radio(page, 'Moss')).toBeChecked();
  await radio(page, 'Bone').check();
  await expect(page).toHaveURL(/size=L&color=Bone$/);
  await button(page, 'Zoom: Heavyweight Hoodie, Bone, back').click();
  await expect(page.getByRole('dialog', { name: 'Zoom' }).getByRole('img')).toHaveAttribute(
    'src',
    /bone-back\.[0-9a-f]{10}\./,
  );
});

test('a colour that lacks the chosen size shows it, and that pair cannot be added', async ({ page }) => {
  await page.goto(`/product/${SAMPLE.hoodie}`);
  await radio(page, 'XXL').check();
  await radio(page, 'Moss').check();
  await expect(page.getByText('XXL is not made in Moss')).toBeVisible();
  await expect(radio(page, 'XXL')).toBeDisabled();
  await expect(button(page, 'Select Size First')).toBeDisabled();

  await radio(page, 'XL').check();
  await radio(page, 'Bone').check();
  await expect(button(page.locator('.product'), 'Out of Stock')).toBeDisabled();
});

test('the first size in stock is preselected, and a failed add says so', async ({ page, shop }) => {
  const { colors } = await shop.shopper().get(`/api/products/${SAMPLE.cafeTee}`);
  for (const color of colors) await setStock(shop, SAMPLE.cafeTee, color, { S: 0 });
  await page.goto(`/product/${SAMPLE.cafeTee}`);
  await expect(radio(page, 'M')).toBeChecked();
  await breakRoute(page, '**/api/cart', 'POST');
  await button(page.locator('.product'), 'Add to Bag').click();
  await expect(toast(page)).toHaveText('Error Failed to add item to cart. Please try again.');
  await expect(toast(page)).toBeHidden();
});

test('a shopper can ask to be told when a sold-out size is back', async ({ page, shop }) => {
  await setStock(shop, SAMPLE.hoodie, 'Bone', { S: 0 });
  const release = await stall(page, '**/api/live*');
  await page.goto(`/product/${SAMPLE.hoodie}?color=Bone&size=S`);
  await expect(radio(page, 'Bone')).toBeChecked();
  await page.getByText('Tell me when it is back').click();
  // The form stays open when the current stock arrives.
  release();
  await expect(page.getByLabel('Sold-out size').getByRole('option', { name: /\bS$/ })).toHaveCount(1);
  await page.getByLabel('Sold-out size').selectOption('XL');
  await page.getByLabel('Your e-mail').fill('waiting@example.com');
  await button(page, 'Notify Me').click();
  await expect(page.getByText('We will write once when Bone / XL is back')).toBeVisible();
  await setStock(shop, SAMPLE.hoodie, 'Bone', { XL: 1 });
  await expect
    .poll(async () => (await shop.state()).mail.filter(({ to }) => to === 'waiting@example.com'))
    .toHaveLength(1);
});

test('the address is followed though live stock cannot be had, and a tap on the suggested size is a pick', async ({
  page,
}) => {
  await breakRoute(page, '**/api/live*', 'GET');
  await page.goto(`/product/${SAMPLE.hoodie}?size=L&color=Moss&ad_size=1`);
  await expect(page.locator('.product__add')).toContainText('Moss / L');
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);

  await page.goto(`/product/${SAMPLE.hoodie}`);
  await page.locator('.product').hover();
  await expect(page.locator('astro-island:not([ssr]) > .product')).toBeVisible();
  await page.locator('.product [name=size]:checked').click();
  await expect(page).toHaveURL(/size=/);
});

test("a campaign's parameters hide no products, and Shopify's /cart opens the bag", async ({ page }) => {
  await page.goto('/products?ad_size=300x250&utm_category=x');
  await expect(page.locator('.card').first()).toBeVisible();
  await page.goto('/cart');
  await expect(page.locator('#bag')).toBeVisible();
});

test('reviews that have changed since the build are fetched, even if there are as many', async ({
  page,
  shop,
}) => {
  const review = { customerName: 'Ana', rating: 4, title: 'Newer', comment: 'Written after the build.' };
  succeeded(await shop.shopper().post(`/api/products/${SAMPLE.cap}/reviews`, review));
  // As if the page had been built with one review, which staff have hidden since.
  await page.route(`**/product/${SAMPLE.cap}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace('data-reviews="0"', 'data-reviews="1"'),
    });
  });
  await page.goto(`/product/${SAMPLE.cap}#reviews`);
  await expect(page.locator('.review')).toContainText('Written after the build.');
});
