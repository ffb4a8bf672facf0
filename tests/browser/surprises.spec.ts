// What a shopper reads stays true when the browser, the network or the shop does something else meanwhile.
import { BUSINESS, OFFER, sendQuote } from '../support/sent-quote.ts';
import { openProduct, TEN_OFF } from '../support/staff-edits.ts';
import {
  badge,
  button,
  expect,
  fillBag,
  fillCheckout,
  loseReply,
  openBag,
  SAMPLE,
  setStock,
  stall,
  test,
  toast,
} from './fixtures.ts';

const TEE = { productId: SAMPLE.tee, size: 'M', color: 'Black' };
const confirmed = (page) => page.getByRole('heading', { name: 'Order confirmed' });

/** As Chrome's translation does. */
function swapTextNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    ({ data, parentElement }) => data.trim() && !parentElement.matches('script, style, option'),
  )) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('a translated checkout follows its figures, and a payment whose answer is lost ends at the order, in both tabs', async ({
  page,
  context,
  shop,
}) => {
  await shop.staff.post('/api/admin/codes', { ...TEN_OFF, gives: { kind: 'percent', percent: 50 } });
  await fillBag(page, TEE);
  await page.request.put('/api/bag/code', { data: { code: TEN_OFF.code } });
  await page.goto('/checkout');
  await expect(button(page, 'Complete Purchase · $22.99')).toBeVisible();
  const bag = await openBag(page);
  await expect(button(bag, 'Checkout · $22.99')).toBeVisible();
  await page.evaluate(swapTextNodes);
  await button(bag, 'Remove code').click();
  await button(bag, 'Checkout · $39.99').click();
  await expect(button(page, 'Complete Purchase · $39.99')).toBeEnabled();
  await expect(page.getByRole('main')).not.toContainText('22.99');

  const other = await context.newPage();
  await other.goto('/checkout');
  await fillCheckout(other);
  await fillCheckout(page);
  await loseReply(page, '**/__sandbox/confirm');
  await button(page, 'Complete Purchase').click();
  await expect(confirmed(page)).toBeVisible();
  await expect(other.getByRole('heading', { name: 'Already paid' })).toBeVisible();
  await other.getByRole('link', { name: 'See Your Order' }).click();
  await expect(confirmed(other)).toBeVisible();
  expect((await shop.state()).payments.filter(({ status }) => status === 'succeeded')).toMatchObject([
    { amount: 3999 },
  ]);
});

test('the bag is current whenever it opens, and works on a phone on its side', async ({ page, shop }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await setStock(shop, SAMPLE.tee, 'Black', { M: 1 });
  await fillBag(page, TEE);
  await page.goto('/about');
  const bag = await openBag(page);
  await expect(bag).toContainText('$34.00');
  await page.keyboard.press('Escape');
  await (
    await openProduct(shop.staff, SAMPLE.tee)
  )({ price: '42.00' });
  await openBag(page);
  await expect(bag).toContainText('Price changed from $34.00 to $42.00');
  await expect(button(bag, 'Increase')).toBeInViewport({ ratio: 1 });
  await setStock(shop, SAMPLE.tee, 'Black', { M: 24 });
  await button(bag, 'Increase').click();
  await button(bag, 'Checkout · $84.00').click();
  await expect(page.getByRole('main')).toContainText('Qty 2');
});

test('the size that was asked for is the size that is added', async ({ page }) => {
  const release = await stall(page, '**/_astro/ProductDetail*');
  await page.goto(`/product/${SAMPLE.tee}?size=L&color=Moss`, { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('radio', { name: 'Moss' })).toBeChecked();
  await button(page.locator('.product'), 'Add to Bag').click();
  release();
  await expect(toast(page)).toContainText('Everyday Tee (Moss / L) has been added');

  await page.goto('/products?category=t-shirts');
  await expect(page.getByLabel('Category')).toHaveValue('T-Shirts');
  const card = page.locator('.card', { hasText: 'Everyday Tee' });
  await button(card, 'Add to Bag').click();
  await expect(toast(page)).toContainText('/ S) has been added');
  await page.getByLabel('Size in stock').selectOption('XL');
  await expect(card.getByLabel('Size of')).toHaveValue('XL');
  await button(card, 'Add to Bag').click();
  await expect(toast(page)).toContainText('/ XL) has been added');
});

test('with cookies blocked the catalogue works, and Add says what is needed', async ({ page, context }) => {
  await page.addInitScript(() => {
    for (const name of ['sessionStorage', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.route('**/api/cart', async (route) => {
    const json = await (await route.fetch()).json();
    await context.clearCookies();
    await route.fulfill({ json });
  });
  await page.goto('/products?category=Hoodies');
  await expect(page.locator('.card')).toHaveCount(5);
  await button(page, 'Add to Bag').first().click();
  await expect(toast(page)).toContainText('Your bag needs cookies');
  await expect(badge(page)).toBeHidden();
});

test('a buyer sees a new price or a revision before agreeing to it', async ({ page, shop }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('/bulk-orders');
  for (const name of ['Everyday Tee', 'Café Tee'])
    await button(page.getByRole('region', { name }), '+10').click();
  const details = { 'Company name': 'Ridge', 'Contact person': 'Ana', Email: BUSINESS.email };
  for (const [label, text] of Object.entries(details)) await page.getByLabel(label).fill(text);
  await (
    await openProduct(shop.staff, SAMPLE.tee)
  )({ price: '44.00' });
  await (
    await openProduct(shop.staff, SAMPLE.cafeTee)
  )({ hidden: true });
  await button(page, 'Request Quote').click();
  await expect(page.getByText('One of these products is no longer offered.')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Pricing' })).toContainText(
    /left out: Café Tee.*Subtotal\$440\.00/,
  );

  const dates = { shipBy: '2099-02-01', expiresOn: '2099-01-01', note: 'x'.repeat(200) };
  const { path, acceptance } = await sendQuote(shop.staff, dates, [
    { productId: SAMPLE.tee, quantities: { S: 4, M: 3, L: 3 } },
  ]);
  await page.goto(`/quote?key=${acceptance.key}`);
  await expect(page.locator('.quote-facts')).toContainText(
    /From.*For=1\+1, Ana RuizRequested.*Pieces10Discount25%/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await shop.staff.call('PUT', path, { ...OFFER, ...dates, revision: acceptance.revision, note: 'Revised' });
  await button(page, 'Accept and Pay').click();
  await expect(page.getByText('This quote has been revised.')).toBeFocused();
  await expect(page.getByText('This quote has been revised.')).toBeInViewport();
});

test('an island that crashes offers a reload, and the rest of the page works', async ({
  page,
  pageErrors,
}) => {
  await page.route('**/api/orders', (route) => route.fulfill({ json: [{}] }));
  await page.goto('/account');
  await expect(button(page, 'Reload the page')).toBeVisible();
  await expect(await openBag(page)).toContainText('Your bag is empty');
  expect(pageErrors.splice(0)).toHaveLength(1);
});
