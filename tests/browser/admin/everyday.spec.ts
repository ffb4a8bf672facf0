import { readFileSync } from 'node:fs';
import { SHIPMENT } from '../../support/placed-order.ts';
import { available, breakRoute, button, buy, expect, SAMPLE, setStock, test, toast } from '../fixtures.ts';
import { goTo, link, openAdmin, openOrder, ship } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test('the admin opens for the right password only, and locks again on reload', async ({ page }) => {
  await page.goto('/admin');
  await page.getByLabel('Password').fill('guess');
  await button(page, 'Unlock').click();
  await expect(toast(page)).toHaveText('Access denied Incorrect password');
  await breakRoute(page, '**/api/admin/inventory', 'GET');
  await expect(await openAdmin(page)).toContainText('Failed to fetch products');
  await expect(toast(page)).toHaveText('Access granted Welcome to inventory management');
  await page.reload();
  await expect(page.getByLabel('Password')).toBeVisible();
});

test("a password that overtakes the page's own question of who is here stays signed in", async ({ page }) => {
  const overtaken = Promise.withResolvers();
  await page.route('**/api/admin/session', async (route) => {
    if (route.request().headers().authorization) return route.fallback();
    await overtaken.promise;
    await route.fulfill({ status: 401, json: { code: 'wrong_password', message: 'Incorrect password' } });
  });
  const screen = await openAdmin(page);
  const refusal = page.waitForResponse((response) => response.status() === 401);
  overtaken.resolve();
  await (await refusal).finished();
  await goTo(page, 'Orders');
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Orders');
});

test('a sale since the page loaded is kept, a parcel that left shows both numbers, and unsaved edits are guarded', async ({
  page,
  shop,
}) => {
  await setStock(shop, SAMPLE.tee, 'Moss', { M: 2, L: 5 });
  const tee = (await openAdmin(page)).getByRole('form', { name: 'Everyday Tee' });
  await expect(tee.getByLabel('Moss / M')).toHaveValue('2');
  await shop.shopper().buy(SAMPLE.tee, { size: 'M', color: 'Moss' });
  await tee.getByLabel('Moss / L').fill('8');
  await button(tee, 'Save Changes').click();
  await expect(tee.getByRole('cell', { name: '1 for sale 1 to ship' }).getByLabel('Moss / M')).toHaveValue(
    '2',
  );

  await tee.getByLabel('Moss / M').fill('9');
  await shop.staff.post('/api/admin/orders/100001/ship', SHIPMENT);
  await button(tee, 'Save Changes').click();
  await expect(tee).toContainText('was 2, now 1');
  expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(1);

  await breakRoute(page, '**/recounts', 'POST');
  await button(tee, 'Save Changes').click();
  await expect(toast(page)).toHaveText('Error Failed to update inventory');
  const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe('beforeunload');
  await warning.accept();
});

test('an order goes from payment through shipping and delivery to a verified review', async ({
  page,
  context,
}) => {
  const number = await buy(page, { productId: 19 });
  const staff = await context.newPage();
  const order = await openOrder(staff, number);
  await staff.emulateMedia({ media: 'print' });
  await expect(staff.getByRole('article')).toContainText(
    new RegExp(`Packing slip · ${number}.*12 Main St.*Daypack`),
  );
  await expect(staff.locator('main')).toBeHidden();
  await staff.emulateMedia({ media: 'screen' });
  await ship(order);
  await button(order, 'Mark Delivered').click();
  await expect(toast(staff)).toHaveText('Delivered');

  await page.goto('/account');
  await expect(page.getByRole('link', { name: 'Track Package' })).toHaveAttribute(
    'href',
    /usps\.com.*94001000/,
  );
  await page.getByRole('link', { name: 'Write Review' }).click();
  const reviews = page.locator('#reviews');
  await reviews.getByLabel('5 stars').check();
  await reviews.getByLabel('Title').fill('Holds a lot');
  await reviews.getByRole('textbox', { name: 'Review' }).fill('Laptop and lunch fit.');
  await reviews.getByLabel('Name').fill('Zoë');
  await button(reviews, 'Submit Review').click();
  await expect(reviews).toContainText('Holds a lotVerified Purchase');
});

test('a shipped order is refunded with restock, after a warning that it was final sale', async ({
  page,
  shop,
}) => {
  const {
    number,
    lines: [{ size, color }],
  } = await shop.shopper().buy(SAMPLE.finalSale);
  const before = await available(shop, SAMPLE.finalSale, size, color);
  const order = await openOrder(page, number);
  await ship(order);
  await order.getByText('Refund', { exact: true }).click();
  await expect(order).toContainText('Sold as final sale');
  await button(order, 'Refund $63.20').dblclick();
  await expect(order.locator('.badge')).toContainText(['Refunded']);
  expect((await shop.state()).payments.at(-1).refunded).toBe(6320);
  expect(await available(shop, SAMPLE.finalSale, size, color)).toBe(before + 1);

  await link(order, 'All orders').click();
  await order.getByText('Export for a spreadsheet').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(order, 'Download CSV').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(new RegExp(`"${number}".*"Refunded".*"63.20"`));
});

for (const width of [320, 1440]) {
  test(`at ${width} px staff can exchange a size and clear the inbox, on screens that are accessible and fit`, async ({
    page,
    shop,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const shopper = shop.shopper();
    const { number } = await shopper.buy(SAMPLE.tee, { size: 'L', color: 'Black' });
    await shopper.post('/api/contact', {
      name: 'Ana',
      email: 'ana@example.com',
      subject: `Hem ${width}`,
      message: 'How long?',
    });
    await shopper.post('/api/products/3/reviews', {
      customerName: 'Bot',
      rating: 5,
      title: `Spam ${width}`,
      comment: 'Buy followers now.',
    });

    const screen = await openAdmin(page);
    await screen.getByLabel('Search inventory').fill('hoodie');
    await expect(screen).toContainText('5 products');
    await expectUsable(page);
    await goTo(page, 'Orders');
    await expect(screen).toContainText(number);
    await expectUsable(page);

    await link(screen, number).click();
    for (const name of ['Cancel or refund', 'Exchange a size or color', 'Correct the address'])
      await screen.getByText(name).click();
    await screen.getByLabel('Exchange for').selectOption('PS-006-BLK-XL');
    await expectUsable(page);
    await button(screen, 'Exchange').click();
    await expect(screen).toContainText('Exchanged 1 × Everyday Tee (Black / L) for Black / XL');

    await goTo(page, 'Inbox');
    const review = screen.getByRole('listitem').filter({ hasText: `Spam ${width}` });
    await review.getByText('Hide this review').click();
    await expectUsable(page);
    await review.getByLabel('Reason').selectOption('Suspected fake');
    await button(review, 'Hide').click();
    await expect(review).toContainText('Hidden: Suspected fake');
    await button(screen.getByRole('listitem').filter({ hasText: `Hem ${width}` }), 'Mark Handled').click();
    await expect(screen).not.toContainText(`Hem ${width}`);
  });
}
