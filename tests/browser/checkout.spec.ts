import { DECLINED_CARD, GOOD_CARD } from '../support/customer.ts';
import {
  available,
  badge,
  breakRoute,
  button,
  buy,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  loseReply,
  openBag,
  SAMPLE,
  stall,
  test,
  toast,
} from './fixtures.ts';

const TEE = { productId: SAMPLE.tee, size: 'S', color: 'Bone' };

test('a shopper buys two items, is declined, pays, and finds one order, one mail, less stock and an empty bag', async ({
  page,
  shop,
}) => {
  const stock = () =>
    Promise.all([available(shop, SAMPLE.hoodie, 'L', 'Moss'), available(shop, SAMPLE.cap, null, 'Black')]);
  const before = await stock();

  await page.goto('/products');
  await button(page.locator('.card', { hasText: 'Six-Panel Cap' }), 'Add to Bag').click();
  await expect(toast(page)).toHaveText(
    'Added to bag Six-Panel Cap (Black) has been added to your bag. Checkout',
  );
  await page.getByRole('link', { name: 'Heavyweight Hoodie' }).click();
  const product = page.locator('.product');
  await product.getByRole('radio', { name: 'Moss' }).check();
  await product.getByRole('radio', { name: 'L', exact: true }).check();
  await button(product, 'Add to Bag').click();
  await expect(toast(page)).toContainText('Added to cart');
  await button(await openBag(page), 'Checkout · $130.00').click();

  await fillCheckout(page, { email: 'first@example.com', card: DECLINED_CARD });
  await expect(page.getByRole('timer')).toHaveText(/^\d+:\d\d$/);
  await button(page, 'Complete Purchase').click();
  await expect(toast(page)).toHaveText('Payment Failed Your card was declined.');
  await page.getByLabel('Card number').fill(GOOD_CARD);
  await completePurchase(page);

  await expect(toast(page)).toHaveText('Payment Successful Thank you for your purchase!');
  expect(page.url()).not.toContain('secret');
  const orders = await (await page.request.get('/api/orders')).json();
  expect(orders).toMatchObject([
    { total: '130.00', lines: [{ name: 'Six-Panel Cap' }, { size: 'L', color: 'Moss' }] },
  ]);
  await expect(page.getByRole('main')).toContainText(orders[0].number);
  await expect
    .poll(async () => (await shop.state()).mail.filter(({ to }) => to === 'first@example.com'))
    .toHaveLength(1);
  expect(await stock()).toEqual(before.map((count) => count - 1));
  await expect(badge(page)).toBeHidden();
  await expect(await openBag(page)).toContainText('Your bag is empty');
});

test('an item added in a second tab is shown and agreed to before it is charged, and what was typed stays', async ({
  page,
  context,
  shop,
}) => {
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await fillCheckout(page);
  const second = await context.newPage();
  await second.goto(`/product/${SAMPLE.cap}`);
  await button(second.locator('.product'), 'Add to Bag').click();
  await expect(toast(second)).toContainText('Added');

  await button(page, 'Complete Purchase · $39.99').click();
  await expect(page.getByRole('alert')).toContainText('the total is $66.00');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ status: 'succeeded', amount: 6600 }]);
  await expect(badge(second)).toBeHidden();
});

test('when the countdown ends, the shopper is told and can hold again', async ({ page }) => {
  await page.clock.install();
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await fillCheckout(page);
  await page.clock.fastForward('10:01');
  await expect(page.getByText('The hold on your items has run out')).toBeVisible();
  await button(page, 'Hold them again').click();
  await expect(page.getByRole('timer')).toBeVisible();
  await completePurchase(page);
});

test('when staff release the hold, the countdown gives way to saying so', async ({ page, shop }) => {
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await expect(page.getByRole('timer')).toBeVisible();
  await shop.staff.call('DELETE', `/api/admin/products/${SAMPLE.tee}/holds`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('The hold on your items has run out')).toBeVisible();
  await expect(page.getByRole('timer')).toBeHidden();
});

test('a card that asks for 3-D Secure can fail it and then pass it', async ({ page }) => {
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await fillCheckout(page, { card: '4000 0027 6000 3184' });
  await button(page, 'Complete Purchase').click();
  await button(page, 'Fail').click();
  await expect(toast(page)).toContainText('unable to authenticate');
  await button(page, 'Complete Purchase').click();
  await button(page.getByRole('dialog'), 'Complete').click();
  await expect(page.getByRole('heading', { name: 'Order confirmed' })).toBeVisible();
});

test('going Back after paying shows no form to pay again', async ({ page }) => {
  await buy(page, TEE);
  await page.goBack({ waitUntil: 'commit' });
  // The second, if the webhook made the order and has yet to empty the bag.
  await expect(page.getByRole('heading', { name: /^(Your cart is empty|Already paid)$/ })).toBeVisible();
  await expect(button(page, 'Complete Purchase')).toHaveCount(0);
});

test("the success page confirms nothing when bare, after a decline or with another's payment", async ({
  page,
  shop,
}) => {
  const other = shop.shopper();
  const theirs = await other.reachPayment(SAMPLE.cap);
  await other.pay(theirs);
  await fillBag(page, TEE);
  const mine = await (await page.request.post('/api/create-payment-intent', { data: {} })).json();
  await other.pay(mine, { card: DECLINED_CARD });

  for (const [query, heading] of [
    ['', 'No order to show'],
    [`?payment_intent=${theirs.paymentIntentId}&redirect_status=succeeded`, 'No order to show'],
    [`?payment_intent=${mine.paymentIntentId}&redirect_status=succeeded`, 'Payment not completed'],
  ]) {
    await page.goto(`/payment-success${query}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.getByRole('main')).not.toContainText(/PS-\d|Zoë/);
    await expect(badge(page)).toHaveText('1');
  }
});

test('a final-sale item says so on its page, in the bag and on the receipt', async ({ page }) => {
  await page.goto(`/product/${SAMPLE.finalSale}`);
  await expect(page.locator('.product')).toContainText('Final sale');
  await button(page.locator('.product'), 'Add to Bag').click();
  const bag = await openBag(page);
  await expect(bag).toContainText('Final sale');
  await button(bag, 'Checkout').click();
  await fillCheckout(page);
  await completePurchase(page);
  await expect(page.getByRole('main')).toContainText('Final sale');
});

test('checkout has a screen for an empty bag, a failure and an answer with nothing to pay by', async ({
  page,
}) => {
  await page.goto('/checkout');
  await expect(page.getByRole('link', { name: 'Continue Shopping' })).toBeVisible();

  await fillBag(page, TEE);
  await breakRoute(page, '**/api/checkout', 'POST');
  await page.reload();
  await expect(page.getByRole('main')).toContainText(
    'Payment ErrorFailed to initialize payment. Please try again.',
  );
  await expect(page.getByRole('link', { name: 'Return to Home' })).toBeVisible();

  await page.route('**/api/checkout', (route) => route.fulfill({ json: {} }));
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Unable to process payment' })).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try Again').click();
  await expect(button(page, 'Complete Purchase')).toBeVisible();
});

test('a ZIP code of another state is queried once', async ({ page, shop }) => {
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await fillCheckout(page);
  await page.getByLabel('ZIP code').fill('80202');
  await button(page, 'Complete Purchase').click();
  await expect(page.getByLabel('ZIP code')).toBeFocused();
  await expect(page.locator('.field__error')).toContainText('ZIP code is in Colorado, not Montana.');
  expect((await shop.state()).payments).toEqual([]);
  await completePurchase(page);
});

test("a tab's press is charged its own rate and address, and the other tab is told of the order", async ({
  page,
  context,
  shop,
}) => {
  await fillBag(page, TEE);
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await tab.goto('/checkout');
    await fillCheckout(tab);
  }
  await second.getByLabel('Express').check();
  await second.getByLabel('Street address').fill('9 Other Rd');
  await second.getByLabel('Card number').fill(DECLINED_CARD);

  // The second tab presses between the first tab's press and its charge.
  const release = await stall(page, '**/__sandbox/confirm');
  const pressed = page.waitForResponse('**/create-payment-intent');
  await button(page, 'Complete Purchase · $39.99').click();
  await pressed;
  await button(second, 'Complete Purchase · $48.99').click();
  await expect(toast(second)).toContainText('declined');
  release();
  await expect(page.getByRole('alert')).toContainText('you have not been charged');

  await completePurchase(page);
  await expect(page.getByRole('main')).toContainText('12 Main St');
  expect((await shop.state()).payments.filter(({ status }) => status !== 'canceled')).toMatchObject([
    { status: 'succeeded', amount: 3999 },
  ]);
  await expect(second.getByRole('heading', { name: 'Already paid' })).toBeVisible();
});

test('a charge whose answer is lost leads to its receipt, even if the shop is out of reach at first', async ({
  page,
  shop,
}) => {
  await fillBag(page, TEE);
  await page.goto('/checkout');
  await fillCheckout(page);
  await loseReply(page, '**/__sandbox/confirm');
  await breakRoute(page, '**/api/checkout/confirm', 'POST');
  await button(page, 'Complete Purchase').click();
  await expect(page.getByRole('alert')).toContainText('you cannot be charged twice');
  await page.unroute('**/api/checkout/confirm');
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ status: 'succeeded' }]);
});
