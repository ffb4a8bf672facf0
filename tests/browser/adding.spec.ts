// Add buttons, sizes and colours on a connection so slow that React has not arrived.
import { badge, button, expect, SAMPLE, stall, test, toast } from './fixtures.ts';

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

const ALL_SCRIPTS = '**/_astro/*.js';
const ALL_BUT_THE_MAIN_SCRIPT = /_astro\/(?!AtRest|at-rest|rolldown-runtime).*\.js$/;

const pick = (page, name) => page.locator('.product').getByRole('radio', { name, exact: true }).tap();
const add = (page) => page.locator('.product__add button').tap();
const sizesInBag = async (page) =>
  (await (await page.request.get('/api/cart')).json())
    .map(({ size, quantity }) => `${quantity} ${size}`)
    .sort();

async function openTee(page) {
  await page.goto(`/product/${SAMPLE.tee}`, { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-painted');
}

test('M, Add, L, Add puts both in one bag before React arrives, though neither has been answered', async ({
  page,
}) => {
  const releaseReact = await stall(page, ALL_BUT_THE_MAIN_SCRIPT);
  const releaseAdds = await stall(page, '**/api/cart');
  await openTee(page);
  for (const size of ['M', 'L']) {
    await pick(page, size);
    await add(page);
    await expect(page.locator('.product__add')).toContainText(`Black / ${size}Adding...`);
  }
  await expect(badge(page)).toHaveText('2');
  releaseAdds();
  await expect.poll(() => sizesInBag(page)).toEqual(['1 L', '1 M']);
  await expect(page.locator('.product__add button')).toHaveText('Add to Bag');
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);

  releaseReact();
  await expect(page).toHaveURL(/size=L/);
  await expect(badge(page)).toHaveText('2');
  expect(await sizesInBag(page)).toEqual(['1 L', '1 M']);
});

for (const [scripts, held] of [
  ['React', ALL_BUT_THE_MAIN_SCRIPT],
  ['any script', ALL_SCRIPTS],
])
  test(`M, Add, L before ${scripts} has arrived adds M, and leaves L picked`, async ({ page }) => {
    const release = await stall(page, held);
    await page.goto(`/product/${SAMPLE.tee}`, { waitUntil: 'commit' });
    await pick(page, 'M');
    await add(page);
    await pick(page, 'L');
    release();
    await expect(toast(page)).toContainText('(Black / M) has been added');
    await expect(page).toHaveURL(/size=L/);
    await expect(page.locator('.product__add')).toContainText('Black / L');
    expect(await sizesInBag(page)).toEqual(['1 M']);
  });

for (const [fate, handle] of [
  ['never reaches the shop', () => undefined],
  ['is never answered', (route) => void route.fetch()],
])
  test(`an Add that ${fate} before the page is left counts once`, async ({ page }) => {
    await page.route('**/api/cart', handle, { times: 1 });
    await openTee(page);
    await pick(page, 'M');
    await add(page);
    await page.goto('/checkout');
    await expect(button(page, 'Complete Purchase · $39.99')).toBeVisible();
    await expect(badge(page)).toHaveText('1');
    await page.reload();
    expect(await sizesInBag(page)).toEqual(['1 M']);
  });

test("the phone's bar and a card's link follow a colour from the first tap", async ({ page }) => {
  await stall(page, ALL_BUT_THE_MAIN_SCRIPT);
  await openTee(page);
  await pick(page, 'Bone');
  expect(await page.locator('.product__add').textContent()).toContain('Bone / S');

  await page.goto('/products', { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-painted');
  const card = page.locator('.card', { hasText: 'Everyday Tee' });
  await card.getByRole('radio', { name: 'Bone' }).tap();
  expect(await card.getByRole('link').getAttribute('href')).toContain('color=Bone');
});

test("a product's first screen has its picture, whole name, price, colours and sizes", async ({ page }) => {
  await page.goto(`/product/${SAMPLE.hoodie}`);
  const bar = await page.locator('.product__buy').boundingBox();
  for (const part of ['.gallery', 'h1', '.product__head .price', 'fieldset:has([name=color])']) {
    const { y, height } = await page.locator(`.product ${part}`).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(bar.y + 1);
  }
  await expect(page.locator('.product fieldset:has([name=size])')).toBeInViewport({ ratio: 1 });
});
