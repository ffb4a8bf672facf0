import { formatRoundMoney } from '../../src/domain/money.ts';
import { businessDays } from '../../src/domain/orders/order-words.ts';
import { parseSettings } from '../../src/domain/settings.schema.ts';
import catalogue from '../fixtures/content/products.json' with { type: 'json' };
import shopFile from '../fixtures/content/shop.json' with { type: 'json' };
import { button, expect, stall, test, toast } from './fixtures.ts';

const LEGAL = {
  '/return-policy': 'Return Policy',
  '/terms-of-service': 'Terms of Service',
  '/privacy-policy': 'Privacy Policy',
};
const settings = parseSettings(shopFile);
const productPaths = catalogue.products.filter(({ hidden }) => !hidden).map(({ id }) => `/product/${id}`);

const main = (page) => page.getByRole('main');
const link = (page, name) => main(page).getByRole('link', { name, exact: true });
const heading = (page, name) => main(page).getByRole('heading', { name, exact: true });

test('About tells the story, the values and the mission, and leads on to the shop', async ({ page }) => {
  await page.goto('/about');
  for (const name of ['Our Story', 'Premium Quality', 'Authentic Design', 'Community First', 'Our Mission'])
    await expect(heading(page, name)).toBeVisible();
  await expect(link(page, 'Shop Collection')).toHaveAttribute('href', '/products');
  await expect(link(page, 'Get in Touch')).toHaveAttribute('href', '/#contact');
  expect(await page.content()).not.toContain('{{');

  const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
  expect(data['@graph'][0].itemListElement.map(({ name }) => name)).toEqual(['Home', 'About']);
});

for (const [path, title] of Object.entries(LEGAL)) {
  test(`the ${title} names the shop's contact and leads back home`, async ({ page }) => {
    const { email } = settings.contact;
    await page.goto(path);
    await expect(page).toHaveTitle(`${title} | ${settings.name}`);
    await expect(heading(page, title)).toBeVisible();
    await expect(link(page, 'Back to Home')).toHaveAttribute('href', '/');
    await expect(link(page, email).first()).toHaveAttribute('href', `mailto:${email}`);
    expect(await page.content()).not.toMatch(/\{\{|%7B/);
  });
}

test("the return policy gives the shop's figures, and no fee on unshipped orders", async ({ page }) => {
  const { days, restockingFeePercent, refundDays } = settings.returns;
  await page.goto('/return-policy');
  await expect(main(page)).toContainText(`${days} days from the date of purchase`);
  await expect(main(page)).toContainText(`${restockingFeePercent}% restocking fee`);
  await expect(main(page)).toContainText(businessDays(refundDays));
  await expect(main(page)).toContainText('no restocking fee on an order that has not shipped');
});

test('the terms list the cards taken and the shipping rates, and link to returns', async ({ page }) => {
  const [{ price, freeOver }] = settings.shipping.rates;
  await page.goto('/terms-of-service');
  await expect(main(page)).toContainText('Visa, Mastercard, American Express and Discover');
  await expect(main(page)).not.toContainText('PayPal');
  await expect(main(page)).toContainText(
    `${formatRoundMoney(price)}, and free on orders over ${formatRoundMoney(freeOver)}`,
  );
  await expect(link(page, 'Return Policy')).toHaveAttribute('href', '/return-policy');
});

test('the privacy policy names exactly the cookies that the shop sets', async ({ page, context }) => {
  await page.goto('/privacy-policy');
  expect(await context.cookies()).toEqual([]);
  const named = await main(page).locator('code').allTextContents();
  const names = async () => (await context.cookies()).map(({ name }) => name);
  await stall(page, /api\/bag\?pass=/);
  const release = await stall(page, '**/api/cart');
  await page.goto('/product/1?early=key.1.1');
  const adding = page.waitForRequest('**/api/cart');
  await button(page.locator('.product'), 'Add to Bag').click();
  await adding;
  const whileAdding = await names();
  release();
  await expect(toast(page)).toContainText('has been added');
  expect(new Set([...whileAdding, ...(await names())])).toEqual(new Set(named));
});

test('an unknown address answers 404 with the not-found page', async ({ page }) => {
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(page).toHaveTitle(/^404 Page Not Found/);
  await expect(heading(page, '404 Page Not Found')).toBeVisible();
});

test('an unknown product answers 404 and leads back to the products', async ({ page }) => {
  expect((await page.goto('/product/99999')).status()).toBe(404);
  await expect(heading(page, 'Product not found')).toBeVisible();
  await expect(main(page)).toContainText("The product you're looking for doesn't exist.");
  await expect(link(page, 'Back to Products')).toHaveAttribute('href', '/products');
});

test('the logo demo draws its four measures to one scale', async ({ page }) => {
  await page.goto('/logo-demo');
  await expect(main(page).locator('dd')).toHaveText(['1 inch', '1 inch', '0.75 inch', '0.25 inch']);
  const box = (selector) =>
    page
      .locator(selector)
      .last()
      .evaluate((shape) => {
        const { y, width, height } = shape.getBBox();
        return { y, width, height };
      });
  const line = (name) => box(`[data-measure=${name}] path`);
  const inch = (await line('width')).width;
  expect((await line('belowCollar')).height).toBe(inch);
  expect((await line('letterHeight')).height).toBe(0.75 * inch);
  expect((await line('spacing')).width).toBe(0.25 * inch);

  const seamAtCentre = await page
    .locator('.seam:not(.stitches)')
    .last()
    .evaluate((seam) => seam.getPointAtLength(seam.getTotalLength() / 2).y);
  const mark = await box('.bounds');
  expect(mark).toMatchObject({ width: inch, height: 0.75 * inch });
  expect(mark.y - seamAtCentre).toBeCloseTo(inch, 0);
});

test('robots.txt leads to a sitemap of the public pages and no others', async ({ request }) => {
  const read = async (address) => (await request.get(new URL(address, 'http://shop.test').pathname)).text();
  const addressesIn = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

  const robots = await read('/robots.txt');
  expect(robots).not.toContain('Disallow');
  const [sitemap] = addressesIn(await read(/^Sitemap: (.+)$/m.exec(robots)[1]));
  const paths = addressesIn(await read(sitemap)).map((address) => new URL(address).pathname);

  const listed = ['/', '/about', '/products', '/products/all', ...Object.keys(LEGAL), ...productPaths];
  expect(paths).toEqual(expect.arrayContaining(listed));
  expect(paths.join()).not.toMatch(/admin|logo-demo|checkout|payment|order-conf|account|quote|not-found|404/);
  for (const path of paths) expect((await request.get(path, { maxRedirects: 0 })).status(), path).toBe(200);
});

test('pages that are not for search engines say so', async ({ page }) => {
  for (const path of ['/logo-demo', '/checkout', '/payment-success', '/nowhere', '/product/99999']) {
    await page.goto(path);
    await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the footer leads to a list of every product, A to Z by category', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('contentinfo').locator('a[href="/products/all"]').press('Enter');
    await expect(main(page).getByRole('listitem').getByRole('link')).toHaveCount(productPaths.length);
    for (const path of productPaths) await expect(main(page).locator(`a[href="${path}"]`)).toBeVisible();

    const hoodies = page.locator('section', { has: page.getByRole('heading', { name: 'Hoodies' }) });
    const names = await hoodies.getByRole('listitem').allInnerTexts();
    expect(names).toEqual(names.toSorted());
  });
});

test('the pages that can be turned off are set in the same typeface as the rest', async ({ page }) => {
  for (const path of ['/', '/bulk-orders', '/logo-demo']) {
    await page.goto(path);
    await expect(page.locator('body'), path).toHaveCSS('font-family', /^Archivo,/);
  }
});
