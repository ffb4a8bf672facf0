import { ZOE } from '../support/customer.ts';
import { sendQuote } from '../support/sent-quote.ts';
import { succeeded } from '../support/shopper.ts';
import { TEN_OFF } from '../support/staff-edits.ts';
import {
  button,
  expect,
  fillBag,
  loseReply,
  openBag,
  SAMPLE,
  setFaults,
  setStock,
  stall,
  test,
  toast,
} from './fixtures.ts';
import { expectUsable } from './usable.ts';
import { approve, openSheet, shipTo } from './wallet.ts';

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

const CAP = { productId: SAMPLE.cap };
const paymentsOf = async (shop) => (await shop.state()).payments;

async function openSheetInBag(page) {
  await page.goto('/about');
  return openSheet(page, await openBag(page));
}

test('five taps lead from a product to its receipt, with nothing typed', async ({ page, shop }) => {
  await page.goto(`/product/${SAMPLE.tee}`);
  await page.locator('.product').getByRole('radio', { name: 'L', exact: true }).tap();
  await button(page.locator('.product'), 'Add to Bag').tap();
  await expect(toast(page)).toBeVisible();
  await button(page, 'Shopping bag').tap();
  await button(page, 'Test wallet').tap();
  expect(await toast(page).count()).toBe(0);
  await button(page, 'Approve').tap();

  await expect(page.getByRole('heading', { name: 'Order confirmed' })).toBeVisible();
  expect(await shop.staff.get('/api/admin/orders/100001')).toMatchObject({
    customer: { email: 'wallet@example.com', address: { line1: '12 Main St' } },
    lines: [{ size: 'L', quantity: 1 }],
    payment: { amount: 3999 },
    flags: [],
  });
});

test('the sheet follows the address and the rate, shows the code, and turns away a country that is not served', async ({
  page,
  shop,
}) => {
  await shop.staff.post('/api/admin/codes', TEN_OFF);
  await fillBag(page, CAP);
  await page.request.put('/api/bag/code', { data: { code: TEN_OFF.code } });
  const sheet = await openSheetInBag(page);
  const rates = sheet.getByLabel('Shipping');
  await expect(rates.getByRole('option')).toHaveText([
    'Standard, $5.99',
    'Express, $14.99',
    'Local pick-up, $0.00',
  ]);
  await expect(sheet).toContainText('Discount (TEN-OFF)-$3.20Standard$5.99Total$34.79');

  await shipTo(sheet, 'São Paulo');
  await expect(sheet.getByRole('alert')).toContainText('cannot ship to this address');
  await expect(button(sheet, 'Approve')).toBeDisabled();
  await shipTo(sheet, 'Toronto');
  await expect(sheet).toContainText('Total$45.79');
  await shipTo(sheet, 'New York');
  await rates.selectOption('Express, $14.99');
  await expect(sheet).toContainText('Total$43.79');

  await loseReply(page, '**/api/create-payment-intent');
  await approve(sheet);
  await expect(page.getByRole('main')).toContainText('350 5th Ave');
  expect(await paymentsOf(shop)).toMatchObject([{ amount: 4379, status: 'succeeded' }]);
});

test('the sheet opens though the hold is slow, and says that the item has sold out', async ({
  page,
  shop,
}) => {
  await fillBag(page, CAP);
  await page.goto('/about');
  const wallet = button(await openBag(page), 'Test wallet');
  await expect(wallet).toBeVisible();
  const release = await stall(page, '**/api/checkout');
  await wallet.click();
  const sheet = page.getByRole('dialog', { name: 'Test wallet' });
  await expect(sheet).toContainText('Total$37.99');
  await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 0 });
  release();

  await button(sheet, 'Approve').click();
  await expect(sheet.getByRole('alert')).toContainText('Six-Panel Cap (Black) is out of stock.');
  expect(await paymentsOf(shop)).toEqual([]);
  await button(sheet, 'Cancel').click();
  await expect(page.locator('#bag:modal').getByRole('alert')).toContainText('out of stock');
});

test('the sheet says that the buyer is over the limit', async ({ page, shop }) => {
  const path = `/api/admin/products/${SAMPLE.cap}`;
  const { entry, revision } = await shop.staff.get(path);
  succeeded(await shop.staff.call('PUT', path, { product: { ...entry, limitPerCustomer: 1 }, revision }));
  await shop.shopper().buy(SAMPLE.cap, {}, ZOE);
  await fillBag(page, CAP);
  const sheet = await openSheetInBag(page);
  await button(sheet, 'Approve').click();
  await expect(sheet.getByRole('alert')).toContainText('limited to 1 per customer');
  expect(await paymentsOf(shop)).toHaveLength(1);
});

test('an item added in another tab is not charged under an open sheet', async ({ page, shop }) => {
  await fillBag(page, CAP);
  const sheet = await openSheetInBag(page);
  await fillBag(page, { productId: SAMPLE.tee });
  await button(sheet, 'Approve').click();
  await expect(sheet.getByRole('alert')).toContainText('Your order has changed');
  await button(sheet, 'Cancel').click();
  await expect(await openSheet(page, page.locator('#bag'))).toContainText('Total$66.00');
  await approve(sheet);
  expect(await paymentsOf(shop)).toMatchObject([{ amount: 6600 }]);
});

test('at checkout, a doubtful ZIP code is queried once, a decline is shown, and 3-D Secure can be passed', async ({
  page,
  shop,
}) => {
  await fillBag(page, CAP);
  await page.goto('/checkout');
  await expect(button(page, 'Test wallet')).toBeInViewport();
  await expectUsable(page);
  const sheet = await openSheet(page);
  await shipTo(sheet, 'Denver');
  await sheet.getByLabel('Pay with').selectOption('Declined');
  await button(sheet, 'Approve').click();
  await expect(sheet.getByRole('alert')).toContainText('is in Colorado, not Montana');
  await button(sheet, 'Approve').click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Your card was declined.');

  await openSheet(page);
  await sheet.getByLabel('Shipping').selectOption('Local pick-up, $0.00');
  await sheet.getByLabel('Pay with').selectOption('3-D Secure');
  await button(sheet, 'Approve').click();
  await button(page.getByRole('dialog'), 'Complete').click();
  await expect(page.getByRole('main')).toContainText('Collect from');
  expect(await paymentsOf(shop)).toMatchObject([
    { status: 'canceled' },
    { status: 'succeeded', amount: 3200 },
  ]);
});

test('a quote can be paid by wallet', async ({ page, shop }) => {
  const { acceptance } = await sendQuote(
    shop.staff,
    {
      lines: [{ sku: 'PS-006-BLK-M', quantity: 10, unitPrice: 3000 }],
      shipBy: '2099-01-01',
      expiresOn: '2099-01-01',
    },
    [{ productId: SAMPLE.tee, quantities: { M: 10 } }],
  );
  await page.goto(`/quote?key=${acceptance.key}`);
  await button(page, 'Accept and Pay').click();
  await approve(await openSheet(page));
  expect(await shop.staff.get('/api/admin/quotes')).toMatchObject([{ status: 'paid' }]);
});

test('with no wallet there is no gap, and the form starts on the first screen', async ({ page, shop }) => {
  await setFaults(shop, { noWallet: true });
  await fillBag(page, CAP);
  const release = await stall(page, '**/stripe.js');
  await page.goto('/checkout', { waitUntil: 'commit' });
  const email = page.getByRole('main').getByLabel('Email');
  await expect(email).toBeInViewport();
  const before = await email.boundingBox();
  release();
  await expect(page.getByLabel('Card number')).toBeVisible();
  expect(await email.boundingBox()).toEqual(before);
  await expect(page.getByText('or pay by card')).toBeHidden();
  const [status, top] = await Promise.all(
    ['.checkout__status', '.checkout__top'].map((part) => page.locator(part).boundingBox()),
  );
  expect(top.height).toBe(status.height);
});

test("Stripe's script loads only once a bag has something in it and is opened", async ({ page }) => {
  const loads = [];
  page.on('request', (request) => /stripe\.js/.test(request.url()) && loads.push(request.url()));
  await page.goto(`/product/${SAMPLE.cap}`);
  const bag = await openBag(page);
  await button(bag, 'Browse Products').click();
  await button(page.locator('.product'), 'Add to Bag').click();
  await expect(page.locator('[data-bag-count]')).toHaveText('1');
  await page.waitForLoadState('networkidle');
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(loads).toEqual([]);
  await expect(button(await openBag(page), 'Test wallet')).toBeVisible();
  expect(loads).toHaveLength(1);
});

test("the stand-in's sheet does not open for a page that answers the tap after more than a second", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/about');
  await page.addScriptTag({ url: '/__sandbox/endive/stripe.js' });
  await page.evaluate(() => {
    const element = window.Stripe().elements({ amount: 500, currency: 'usd' }).create('expressCheckout');
    element.on('click', ({ resolve }) => (window.answer = resolve));
    element.mount(document.querySelector('main'));
  });
  await button(page, 'Test wallet').click();
  await page.clock.fastForward(1001);
  await expect(page.evaluate(() => window.answer({}))).rejects.toThrow('not resolved within 1 second');
});
