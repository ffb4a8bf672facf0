import { ZOE } from '../support/customer.ts';
import { badge, button, buy, expect, fillBag, SAMPLE, test } from './fixtures.ts';
import { expectUsable } from './usable.ts';

const CAP = { productId: SAMPLE.cap };
const SHIPMENT = { carrier: 'USPS', trackingNumber: '9400111899223197428490' };

const tab = (page, name) => page.getByRole('tab', { name });
const link = (page, name) => page.getByRole('main').getByRole('link', { name });

/** Makes every order that the page asks for look changed. */
async function rewriteOrders(page, change) {
  await page.route(/\/api\/orders/, async (route) => {
    const answer = await (await route.fetch()).json();
    const rewrite = (order) => ({ ...order, ...change(order) });
    await route.fulfill({ json: Array.isArray(answer) ? answer.map(rewrite) : rewrite(answer) });
  });
}

async function expectUsableAtBothWidths(page) {
  for (const width of [320, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await expectUsable(page);
  }
}

test('an order can be tracked and reviewed once shipped, and reordered as far as stock allows', async ({
  page,
  shop,
}) => {
  await buy(page, CAP);
  await page.goto('/account');
  await expect(link(page, 'View Order')).toBeVisible();
  await expect(link(page, /Track Package|Write Review/)).toHaveCount(0);

  await shop.staff.post('/api/admin/orders/100001/ship', SHIPMENT);
  const gone = { productId: 99_999, name: 'Old Tee', size: null, color: null };
  await rewriteOrders(page, ({ lines }) => ({
    refunded: 500,
    lines: [...lines, { ...lines[0], ...gone }],
  }));
  await page.reload();
  await expect(link(page, 'Track Package')).toHaveAttribute('href', /usps.+9400111899223197428490/);
  await expect(page.getByText('$5.00 refunded')).toBeVisible();
  await button(page, 'Reorder').click();
  await expect(page.getByRole('alert')).toContainText('Not added: Old Tee');
  await expect(badge(page)).toHaveText('1');

  for (const name of ['Orders', 'Profile', 'Addresses', 'Payment']) {
    if (name === 'Orders') await tab(page, name).click();
    await expect(tab(page, name)).toBeFocused();
    await expectUsableAtBothWidths(page);
    if (name === 'Payment') await expect(page.getByText('Visa ending in 4242')).toBeVisible();
    await page.keyboard.press('ArrowRight');
  }
  await link(page, 'Write Review').first().click();
  await expect(page).toHaveURL(`/product/${SAMPLE.cap}?review#reviews`);
});

test('checkout is filled in with what was edited, and not with what was forgotten', async ({ page }) => {
  await buy(page, CAP);
  await page.goto('/account');
  await tab(page, 'Addresses').click();
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Street address')).toBeFocused();
  await page.getByLabel('City').fill('Helena');
  await button(page, 'Save').click();
  await expect(page.getByText('Helena, MT 59715')).toBeVisible();
  await tab(page, 'Profile').click();
  await button(page, /^Forget$/).click();
  await expect(page.getByText('Nothing saved.')).toBeVisible();

  await fillBag(page, CAP);
  await page.goto('/checkout');
  await expect(page.getByLabel('City')).toHaveValue('Helena');
  await expect(page.getByRole('main').getByLabel('State')).toHaveValue(ZOE.address.state);
  await expect(page.getByLabel('Full name')).toHaveValue('');
});

test('a browser forgets its orders, and finds them again by e-mail', async ({ page, shop }) => {
  const email = 'finder@example.com';
  const number = await buy(page, CAP, { email });
  await page.goto('/account');
  await page.getByText('On a shared computer?').click();
  await button(page, 'Forget This Browser').click();
  await expect(page.getByText('No orders yet')).toBeVisible();

  await page.getByLabel('Order email').fill(email);
  await button(page, 'Send Link').click();
  await expect(page.getByText('a link is on its way')).toBeVisible();
  const mailedPath = async () =>
    /\/account\?find=[\w-]+/.exec(JSON.stringify(await shop.shopper().get('/__sandbox/state')))?.[0] ?? '';
  await expect.poll(mailedPath).not.toBe('');
  await page.goto(await mailedPath());
  await button(page, 'Show My Orders').click();
  await expect(page.getByRole('heading', { name: number })).toBeVisible();
  await expect(page).toHaveURL('/account');
});

test("an order's page says only what is true of its status", async ({ page, context, shop }) => {
  await page.goto('/order-confirmation');
  await expect(page.getByText('No order to show')).toBeVisible();
  const number = await buy(page, CAP);
  await page.goto('/order-confirmation');
  await expect(page.getByText(number)).toBeVisible();
  await expect(page.getByText("What's Next")).toBeVisible();

  const [{ path }] = await (await page.request.get('/api/orders')).json();
  await context.clearCookies();
  await page.goto(`${path}0`);
  await expect(page.getByText('This link does not open an order')).toBeVisible();

  await shop.staff.post('/api/admin/orders/100001/ship', SHIPMENT);
  await page.goto(path);
  await expect(link(page, 'Track Package')).toBeVisible();
  await expect(page.getByText('Estimated delivery')).toBeVisible();
  await expectUsableAtBothWidths(page);

  await rewriteOrders(page, ({ totals }) => ({
    status: 'Cancelled',
    shipments: [],
    refunded: totals.total,
  }));
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Order cancelled' })).toBeVisible();
  await expect(page.getByText('Amount refunded')).toBeVisible();
  await expect(page.getByText(/What's Next|Estimated delivery|Track Package/)).toHaveCount(0);
});
