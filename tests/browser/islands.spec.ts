import { badge, button, expect, fillBag, openBag, SAMPLE, setStock, stall, test, toast } from './fixtures.ts';

test('a size picked and Add clicked before any script has loaded count, once', async ({ page }) => {
  const release = await stall(page, '**/_astro/*.js');
  await page.goto(`/product/${SAMPLE.tee}`, { waitUntil: 'commit' });
  const product = page.locator('.product');
  await product.getByRole('radio', { name: 'Bone' }).check();
  await product.getByRole('radio', { name: 'L', exact: true }).check();
  await button(product, 'Add to Bag').click();
  release();
  await expect(toast(page)).toContainText('Added to cart');
  expect(await (await page.request.get('/api/cart')).json()).toMatchObject([
    { quantity: 1, size: 'L', color: 'Bone' },
  ]);
  await expect(badge(page)).toHaveText('1');
});

test('before any script has loaded, a panel keeps the focus and a tap outside closes it', async ({
  page,
}) => {
  await stall(page, '**/_astro/*.js');
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  const bag = await openBag(page);
  for (const key of ['Tab', 'Tab', 'Shift+Tab']) {
    await page.keyboard.press(key);
    await expect(button(bag, 'Close')).toBeFocused();
  }
  await page.mouse.click(20, 300);
  await expect(bag).toBeHidden();
});

test('a page that is only looked at runs no React and sets no cookie', async ({ page, context }) => {
  await page.goto(`/product/${SAMPLE.soldOut}`, { waitUntil: 'networkidle' });
  await expect(page.locator('.product').locator('..')).toHaveAttribute('ssr');
  expect(await context.cookies()).toEqual([]);
});

test('stock that changed since the build shows without any interaction', async ({ page, shop }) => {
  await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 3 });
  await page.goto(`/product/${SAMPLE.cap}`);
  await expect(page.locator('.product')).toContainText('Only 3 left');
  await page.goto('/products');
  await expect(page.locator('.card', { hasText: 'Six-Panel Cap' })).toContainText('Only 3 left');
});

test('every page hydrates cleanly with a full bag', async ({ page, shop }) => {
  const products = await shop.shopper().get('/api/products');
  await fillBag(
    page,
    ...products
      .filter(({ inStock }) => inStock)
      .slice(0, 8)
      .map(({ id }) => ({ productId: id })),
  );
  for (const path of ['/', '/products', '/products?category=Hoodies', '/product/1?size=L&color=Moss']) {
    await page.goto(path);
    await expect(badge(page)).toHaveText('8');
    await page
      .locator('astro-island')
      .evaluateAll((islands) => islands.forEach((island) => island.dispatchEvent(new Event('wake'))));
    await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
    await expect((await openBag(page)).getByRole('listitem')).toHaveCount(8);
  }
});

test('a category address never shows the wrong products, however slow the scripts', async ({ page }) => {
  const release = await stall(page, '**/_astro/*.js');
  await page.goto('/products?category=Hoodies', { waitUntil: 'commit' });
  await expect(page.locator('.card:visible h3')).toHaveText(Array(5).fill(/Hoodie/));
  await page.goto('/products?category=Jackets', { waitUntil: 'commit' });
  await expect(page.locator('.skeleton:visible')).toHaveCount(8);
  await expect(page.locator('.card:visible')).toHaveCount(0);
  release();
  await expect(page.locator('.card:visible h3')).toHaveText(Array(4).fill(/Jacket|Puffer/));
});

test('the bare catalogue shows its cards, and no skeletons, before any script has loaded', async ({
  page,
}) => {
  await stall(page, '**/_astro/*.js');
  await page.goto('/products', { waitUntil: 'commit' });
  await expect(page.locator('.card:visible')).toHaveCount(24);
  await expect(page.locator('.skeleton:visible')).toHaveCount(0);
});

test('a page whose styles and props fail to arrive at first still wakes, with what was pressed meanwhile', async ({
  page,
}) => {
  await page.route('**/_astro/rest.*', (route) => route.abort(), { times: 2 });
  await page.goto(`/product/${SAMPLE.tee}`);
  await button(page, 'Write a Review').click();
  await expect(page.locator('.star-picker')).toHaveCSS('display', 'flex');
});

test('a page that the browser kept from before a rebuild loads again', async ({ page, shop }) => {
  await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 3 });
  const path = `/product/${SAMPLE.cap}`;
  const body = (await shop.shopper().get(path)).replace(/rest\.\w+\.txt/, 'rest.gone.txt');
  await page.route(`**${path}`, (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 });
  await page.goto(path, { waitUntil: 'commit' });
  await expect(page.locator('.product')).toContainText('Only 3 left');
});
