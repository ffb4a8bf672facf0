import { GOOD_CARD, ZOE } from '../../support/customer.ts';
import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  loseReply,
  openBag,
  SAMPLE,
  test,
  toast,
} from '../fixtures.ts';
import { fill } from '../hurry.ts';
import { goTo, openAdmin, openOrder } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const total = (page) => button(page, 'Complete Purchase');
const ordersIn = async (shop) => (await shop.staff.get('/api/admin/orders')).rows;

async function toCheckout(page) {
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/checkout');
  return page.getByRole('main');
}

test('another rate shows its total at once, and keeps the hold and what was typed', async ({
  page,
  shop,
}) => {
  const form = await toCheckout(page);
  await fillCheckout(page);
  await form.getByText('Add a note or a phone number').click();
  await fill(form, { 'Phone (optional)': '406 555 0100', 'Note for us (optional)': 'Side door' });
  await page.context().setOffline(true);
  await form.getByLabel('Local pick-up').check();
  await expect(total(page)).toContainText('$32.00');
  await expect(form.getByLabel('Street address')).toBeHidden();
  await form.getByLabel('Ship to me').check();
  await form.getByLabel('Express').check();
  await expect(total(page)).toContainText('$46.99');
  await page.context().setOffline(false);
  await expectUsable(page);

  await loseReply(page, '**/api/create-payment-intent');
  await completePurchase(page);
  await expect(form).toContainText('Express$14.99');
  expect((await shop.state()).payments).toMatchObject([{ amount: 4699 }]);
  await expect(await openOrder(page, 'PS-100001')).toContainText(
    /Shipping: Express.*406 555 0100.*Side door/,
  );
});

test("an order to Toronto gets Canada's fields, rate and postcode", async ({ page, shop }) => {
  const form = await toCheckout(page);
  await fillCheckout(page);
  await form.getByLabel('Express').check();
  await form.getByLabel('Country').selectOption('Canada');
  await expect(total(page)).toContainText('$48.99');
  await expect(form.getByLabel('Express')).toHaveCount(0);
  await expect(form).toContainText('import duties');
  await expect(form.getByLabel('Phone, for the carrier')).toHaveAttribute('required');
  await form.getByLabel('Province').selectOption('Ontario');
  await expect(form.getByLabel('Postal code')).toHaveJSProperty(
    'validationMessage',
    'Postal code should look like H3Z 2Y7.',
  );
  await fill(form, { City: 'Toronto', 'Postal code': 'm5v2t6', 'Phone, for the carrier': '416 555 0123' });
  await completePurchase(page);
  expect((await shop.staff.get('/api/admin/orders/100001')).customer.address).toEqual({
    ...ZOE.address,
    city: 'Toronto',
    state: 'ON',
    postalCode: 'M5V 2T6',
    country: 'CA',
  });

  await expect((await toCheckout(page)).getByLabel('Province')).toHaveValue('ON');
  await expect(total(page)).toContainText('$48.99');
});

test('a pick-up is bought with no address, made ready and handed over', async ({ page, shop, context }) => {
  const form = await toCheckout(page);
  await form.getByLabel('Local pick-up').check();
  await fill(form, { Email: ZOE.email, 'Full name': ZOE.name, 'Card number': GOOD_CARD });
  await completePurchase(page);
  await expect(form).toContainText('Collect from100 Example St');

  const order = await openOrder(await context.newPage(), 'PS-100001');
  await button(order, 'Mark Ready to Collect').dblclick();
  await expect(order).toContainText('Waiting to be collected');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Ready to collect' })).toBeVisible();
  await button(order, 'Mark Handed Over').click();
  await expect.poll(() => ordersIn(shop)).toMatchObject([{ status: 'Delivered' }]);
});

test('staff edit a code, and its link makes an order for nothing, once a customer', async ({
  page,
  shop,
}) => {
  await shop.staff.post('/api/admin/codes', { code: 'GIFT', gives: { kind: 'percent', percent: 10 } });
  await openAdmin(page);
  await goTo(page, 'Codes');
  const code = page.getByRole('listitem').filter({ hasText: '/discount/GIFT' });
  await code.getByText('Edit').click();
  await code.getByLabel('Percent', { exact: true }).fill('100');
  await code.getByLabel('Once a customer').check();
  await code.getByText('Only for some products').click();
  // Enter here must not save a code that is for everything.
  await code.getByLabel('Find a product').press('Enter');
  await code.getByLabel('All Hoodies').check();
  await expectUsable(page);
  await button(code, 'Save Code').click();
  await expect(code).toContainText('100% off · for Hoodies · once a customer');

  async function orderByLink() {
    await page.goto(`/discount/gift?redirect=/product/${SAMPLE.hoodie}`);
    await expect(toast(page)).toContainText('Discount code added');
    await expect(page).toHaveURL(`/product/${SAMPLE.hoodie}`);
    await fillBag(page, { productId: SAMPLE.hoodie });
    await page.reload();
    await button(await openBag(page), 'Checkout · $0.00').click();
    await expect(total(page)).toContainText('$0.00');
    await expect(page.getByLabel('Card number')).toHaveCount(0);
  }
  await orderByLink();
  await fill(page.getByRole('main'), {
    Email: ZOE.email,
    'Full name': ZOE.name,
    'Street address': '1 Main St',
    City: 'Butte',
    'ZIP code': '59701',
  });
  await page.getByLabel('State').selectOption('MT');
  await loseReply(page, '**/api/checkout/confirm');
  await total(page).dblclick();
  await expect(page.getByRole('main')).toContainText('Nothing to pay');
  expect([await ordersIn(shop), (await shop.state()).payments]).toMatchObject([[{ total: 0 }], []]);

  await orderByLink();
  await total(page).click();
  await expect(page.getByRole('alert')).toContainText('you have used it');
  await fill(page.getByRole('main'), { Email: 'kay@example.com' });
  await page.getByLabel('Express').check();
  await page.getByLabel('Card number').fill(GOOD_CARD);
  await completePurchase(page);
  expect((await shop.state()).payments).toMatchObject([{ amount: 1499 }]);
});

test('staff give a size its own price, which cards, the page and an exchange then show', async ({
  page,
  shop,
}) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee, { size: 'M', color: 'Black' });
  const editor = await openAdmin(page, `products/${SAMPLE.tee}`);
  await editor.getByText('Charge more or less').click();
  await editor.getByLabel('XL costs', { exact: true }).fill('40');
  await expect(editor.getByLabel('Preview')).toContainText('From $34.00');
  await expectUsable(page);
  await button(editor, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');

  await page.goto('/products');
  const card = page.locator('.card', { hasText: 'Everyday Tee' });
  await expect(card.locator('.price')).toHaveText('From $34.00');
  await card.getByLabel('Size of').selectOption({ label: 'XL · $40' });
  await expect(card.locator('.price')).toHaveText('$40.00');
  await page.goto(`/product/${SAMPLE.tee}?size=XL`);
  await expect(page.locator('.product__head .price')).toHaveText('$40.00');

  const order = await openOrder(page, number);
  await order.getByText('Exchange a size or color').click();
  await expect(order.getByLabel('Exchange for')).toContainText('which costs $6.00 more');
  await order.getByLabel('Exchange for').selectOption('PS-006-BLK-XL');
  await button(order, /^Exchange$/).click();
  await button(order, 'E-mail a Pay Link for $6.00').dblclick();
  await expect(order).toContainText('Asked for the $6.00 difference');
  expect(await shop.staff.get('/api/admin/quotes')).toHaveLength(1);
});
