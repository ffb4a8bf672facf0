import { sendQuote } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import {
  breakRoute,
  button,
  completePurchase,
  expect,
  fillCheckout,
  SAMPLE,
  stall,
  test,
  toast,
} from '../fixtures.ts';
import { link, openAdmin, openOrder, ship } from '../staff.ts';
import { expectUsable } from '../usable.ts';

async function fillBusiness(page, email) {
  const details = { 'Company name': 'Ridge Cafe', 'Contact person': 'Ana Ruiz', Email: email };
  for (const [label, text] of Object.entries(details)) await page.getByLabel(label).fill(text);
}

test('a bulk order goes from +25 through a request, an adjustment and payment to a shipped order', async ({
  page,
  context,
  shop,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('/bulk-orders');
  await page.getByLabel('Search products to order').fill('everyday tee');
  const tee = page.getByRole('region', { name: 'Everyday Tee' });
  await button(tee, '+25').click();
  await expect(tee.getByRole('spinbutton').first()).toHaveValue('7');
  await expect(page.locator('.bulk__bar')).toContainText(
    '25 items · $568.49 · 35% off, saving $297.50Add 25 more items for 50% off and free shipping',
  );
  await expect(page.locator('.bulk__bar')).toBeInViewport();
  await fillBusiness(page, 'ridge@example.com');
  await expectUsable(page);
  await button(page, 'Request Quote').click();
  await expect(toast(page)).toHaveText(
    "Quote Requested Successfully We'll contact you within 24 hours with a detailed quote and next steps.",
  );
  await expect(page.getByLabel('Company name')).toHaveValue('');

  const staff = await context.newPage();
  await staff.setViewportSize({ width: 320, height: 700 });
  const screen = await openAdmin(staff, 'quotes');
  await link(screen, 'Ridge Cafe').click();
  await screen.getByLabel('Discount').fill('40');
  await expect(screen).toContainText('$525.99');
  await expectUsable(staff);
  await button(screen, 'Send Quote').click();

  const ready = async () =>
    (await shop.state()).mail.find(
      ({ to, subject }) => to === 'ridge@example.com' && subject.endsWith('is ready'),
    );
  await expect.poll(ready).toBeDefined();
  await page.goto((await ready()).text.match(/http\S+/)[0]);
  await expect(page.getByRole('main')).toContainText('Total$525.99');
  await expectUsable(page);
  await button(page, 'Accept and Pay').click();
  await fillCheckout(page);
  await completePurchase(page);

  const order = await openOrder(staff, await page.getByText(/^PS-\d{6}$/).textContent());
  await expect(order).toContainText(/Wholesale.*Ridge Cafe/s);
  await ship(order);
});

test('the page prices to the cent, keeps its draft over a reload, and says what is missing', async ({
  page,
}) => {
  await page.goto('/bulk-orders');
  await expect(page.getByRole('main')).toContainText('No sales tax');
  const tee = page.getByRole('region', { name: 'Café Tee' });
  const panel = page.getByRole('region', { name: 'Pricing' });
  await tee.getByRole('spinbutton').first().fill('9');
  await expect(panel).toContainText('Minimum 10 items required for bulk pricing');
  await expect(button(page, 'Request Quote')).toBeDisabled();
  await tee.getByLabel('Color').selectOption({ index: 1 });
  await button(tee, 'One more').first().click();
  await button(page, 'Request Quote').click();
  await expect(toast(page)).toHaveText(
    'Business Information Required Please fill in company name, contact person, and email.',
  );

  await fillBusiness(page, 'ana@example.com');
  await page.reload();
  await expect(panel).toContainText('Subtotal$299.90Discount−$74.98Shipping$15.99Total$240.91');
  await expect(page.getByLabel('Company name')).toHaveValue('Ridge Cafe');
  await page.getByLabel('Category').selectOption('T-Shirts');
  await expectUsable(page);
  await breakRoute(page, '**/api/bulk-quote', 'POST');
  await button(page, 'Request Quote').click();
  await expect(toast(page)).toHaveText('Error Failed to submit quote request. Please try again.');
});

test('no quantity can be entered, and so lost, before the script has come', async ({ page }) => {
  const arrive = await stall(page, '**/_astro/BulkOrder.*.js');
  await page.goto('/bulk-orders', { waitUntil: 'commit' });
  const quantity = page.getByRole('spinbutton').first();
  await expect(quantity).toBeDisabled();
  await expect(button(page, '+10').first()).toBeDisabled();
  arrive();
  await expect(quantity).toBeEnabled();
});

test('a declined quote gives its reason, and offers no transfer', async ({ page, shop }) => {
  const { path, acceptance } = await sendQuote(
    shop.staff,
    { expiresOn: '2099-01-01', shipBy: '2099-02-01' },
    [{ productId: SAMPLE.tee, quantities: { M: 10 } }],
  );
  succeeded(
    await shop.staff.post(`${path}/decline`, { revision: acceptance.revision, note: 'Not this month.' }),
  );
  await page.goto(`/quote?key=${acceptance.key}`);
  await expect(page.getByRole('main')).toContainText('Not this month.');
  await expect(page.getByRole('main')).not.toContainText('bank transfer');
});
