import { ZOE } from '../support/customer.ts';
import { codeIn, issueCard } from '../support/gift-cards.ts';
import { SHIPMENT } from '../support/placed-order.ts';
import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  mailedLink,
  openBag,
  SAMPLE,
  test,
  toast,
} from './fixtures.ts';
import { pressInAHurry } from './hurry.ts';
import { goTo, link, openAdmin, screenOf } from './staff.ts';
import { expectUsable } from './usable.ts';
import { approve, openSheet, shipTo } from './wallet.ts';

test.use({ viewport: { width: 375, height: 667 } });

async function enterCode(scope, code) {
  await scope.getByText('Have a discount code or gift card?').click();
  await scope.getByLabel('Code', { exact: true }).fill(code);
  await button(scope, 'Apply').click();
}

test('a $100 card buys a tee and its shipping, the rest goes toward a hoodie, and a return puts each part back', async ({
  page,
  context,
  shop,
}) => {
  const staff = await context.newPage();
  const screen = await openAdmin(staff, 'gift-cards');
  await screen.getByText('Issue a gift card').click();
  await screen.getByLabel('Amount').fill('100');
  await screen.getByLabel('E-mail it to').fill(ZOE.email);
  await pressInAHurry(button(screen, 'Issue Gift Card'), 'admin/gift-cards');
  const code = await screen.getByLabel('The code for $100.00').inputValue();
  await expect(screen).toContainText('$100.00 is still owed on all cards.');
  await expectUsable(staff);

  await fillBag(page, { productId: SAMPLE.tee });
  await page.goto('/checkout');
  const main = page.getByRole('main');
  await fillCheckout(page);
  await enterCode(main, code.toLowerCase());
  await expect(main).toContainText('has $100.00, and $60.01 after this order');
  await expect(main.getByLabel('Card number')).toBeHidden();
  await expectUsable(page);
  await completePurchase(page);

  await page.goto(await mailedLink(shop, ZOE.email, /http\S+discount\S+/));
  await expect(await openBag(page)).toContainText('has $60.01');
  await fillBag(page, { productId: SAMPLE.hoodie });
  await page.goto('/checkout');
  await fillCheckout(page);
  await expect(button(page, 'Complete Purchase')).toContainText('$37.99');
  await completePurchase(page);
  await expect(main).toContainText(/Gift card ending in \w{4}: \$60\.01Visa ending in 4242: \$37\.99/);

  await shop.staff.post('/api/admin/orders/100002/ship', SHIPMENT);
  await shop.staff.post('/api/admin/orders/100002/returns', {
    id: 'return-one',
    reason: 'Too big.',
    items: [{ line: 0, quantity: 1 }],
  });
  await goTo(staff, 'Orders');
  await link(screen, 'PS-100002').click();
  await expect(screen).toContainText('Their 2nd order of 2');
  await screen.getByLabel('Keep the 20% restocking fee').first().uncheck();
  await expect(screen).toContainText(/\$60\.01 goes to Gift card ending in \w{4}, and \$37\.99 to Visa/);
  await pressInAHurry(button(screen, 'Receive and Refund $98.00'), 'admin/orders/*/returns/*');
  await expect(toast(staff)).toHaveText('Refunded $98.00');
  expect((await shop.state()).payments).toMatchObject([{ amount: 3799, refunded: 3799 }]);

  await goTo(staff, 'Gift Cards');
  await link(screen, ZOE.email).click();
  await expect(screen).toContainText(/Balance \$60\.01.*Refund from PS-100002/);
  await screen.getByText('Adjust the balance').click();
  await screen.getByLabel('Amount').fill('5');
  await screen.getByLabel('Reason').fill('Goodwill');
  await expectUsable(staff);
  await pressInAHurry(button(screen, 'Adjust'), 'admin/gift-cards/*');
  await expect(screenOf(staff)).toContainText('Balance $65.01');
});

test("a wallet's sheet shows the gift card, and charges only the rest at the rate chosen", async ({
  page,
  shop,
}) => {
  const { code } = await issueCard(shop.staff, 2000);
  await fillBag(page, { productId: SAMPLE.cap });
  await page.goto('/about');
  const bag = await openBag(page);
  await enterCode(bag, code);
  await expect(button(bag, 'Checkout')).toContainText('$17.99');
  const sheet = await openSheet(page, bag);
  await shipTo(sheet, 'Toronto');
  await expect(sheet).toContainText(/Gift card ending in.*\$28\.99/s);
  await approve(sheet);
  expect((await shop.state()).payments).toMatchObject([{ amount: 2899 }]);
});

test.describe('with cards for sale', () => {
  test.use({ hasOptions: true });

  test('a shopper buys a card for a friend, with no address to type', async ({ page, shop }) => {
    await page.goto('/gift-cards');
    await page.getByRole('radio', { name: '$50' }).check();
    await page.getByLabel("Recipient's e-mail").fill('ana@example.com');
    await page.getByLabel('Message').fill('Happy birthday');
    await expectUsable(page);
    await pressInAHurry(button(page, 'Add to Bag'), 'cart');
    const bag = await openBag(page);
    await expect(bag).toContainText('By e-mail to ana@example.com');
    await button(bag, 'Remove Gift card').click();
    await button(bag, 'Undo removing Gift card').click();
    await expect(bag.getByRole('listitem')).toHaveText([/ana@example\.com\$50\.00/]);
    await expectUsable(page);
    await button(bag, 'Checkout · $50.00').click();

    const form = page.getByRole('main');
    await form.getByLabel('Email').fill(ZOE.email);
    await form.getByLabel('Full name').fill(ZOE.name);
    await form.getByLabel('Card number').fill('4242 4242 4242 4242');
    await button(page, 'Complete Purchase').click();
    await expect(page.getByRole('heading', { name: 'Gift card sent' })).toBeVisible();
    const code = codeIn({ text: await mailedLink(shop, 'ana@example.com', /Code: \S+/) });
    expect((await shop.staff.get(`/api/admin/gift-cards?search=${code}`)).rows).toMatchObject([
      { balance: 5000 },
    ]);
  });
});
