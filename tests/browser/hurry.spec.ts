// Every form, on a phone, through an outage, a refusal, a lost answer and a double press.
import { ZOE } from '../support/customer.ts';
import { BUSINESS, OFFER } from '../support/sent-quote.ts';
import { photo, TEN_OFF } from '../support/staff-edits.ts';
import { OLIVE, PAT } from '../support/team.ts';
import { REVIEW } from '../support/write-samples.ts';
import {
  available,
  badge,
  button,
  expect,
  fillCheckout,
  mailedLink,
  openBag,
  SAMPLE,
  setFaults,
  test,
  toast,
} from './fixtures.ts';
import { fill, pressInAHurry } from './hurry.ts';
import { goTo, link, openAdmin, openOrder, openMenu } from './staff.ts';

test.use({ viewport: { width: 375, height: 667 } });

test('the bag, checkout and the account', async ({ page, shop }) => {
  await shop.staff.post('/api/admin/codes', TEN_OFF);
  await page.goto(`/product/${SAMPLE.tee}`);
  await pressInAHurry(button(page.locator('.product'), 'Add to Bag'), 'cart');
  await expect(toast(page)).toContainText('has been added');
  await expect(badge(page)).toHaveText('1');
  const bag = await openBag(page);
  await bag.getByText('Have a discount code or gift card?').click();
  await fill(bag, { Code: 'ten-off' });
  await pressInAHurry(button(bag, 'Apply'), 'bag/code');
  await button(bag, 'Checkout').click();

  await fillCheckout(page, { email: 'zoe@gmailcom' });
  await button(page, 'Complete Purchase').click();
  await expect(page.getByRole('main').getByLabel('Email')).toBeFocused();
  await expect(page.locator('.field__error')).toBeInViewport();
  await fill(page.getByRole('main'), { Email: ZOE.email, 'ZIP code': ' 597151234' });
  await pressInAHurry(button(page, 'Complete Purchase'), 'create-payment-intent');
  await expect(page.getByRole('main')).toContainText(/Order confirmed.*59715-1234/);
  expect((await shop.state()).payments).toHaveLength(1);

  await page.goto('/account');
  await fill(page, { 'Order email': ZOE.email });
  await pressInAHurry(button(page, 'Send Link'), 'account/find');
  await pressInAHurry(button(page, 'Reorder'), 'cart');
  await expect(badge(page)).toHaveText('1');
  await page.getByRole('tab', { name: 'Addresses' }).click();
  await button(page, 'Edit').click();
  await pressInAHurry(button(page, 'Save'), 'account/address');
  await page.getByRole('tab', { name: 'Profile' }).click();
  await button(page, 'Edit').click();
  await pressInAHurry(button(page, 'Save'), 'account/profile');
  await pressInAHurry(button(page, /^Forget$/), 'account/forget');
  await page.getByText('On a shared computer?').click();
  await pressInAHurry(button(page, 'Forget This Browser'), 'account');

  await page.goto(await mailedLink(shop, ZOE.email, /http\S+find=\S+/));
  await pressInAHurry(button(page, 'Show My Orders'), 'account/open-link');
  await expect(page.getByRole('main')).toContainText('We found 1 order.');
});

test('a review, the waitlist, a message, a bulk request and its quote', async ({ page, shop }) => {
  await page.goto(`/product/${SAMPLE.soldOut}`);
  await page.getByText('Tell me when it is back').click();
  await fill(page, { 'Your e-mail': ZOE.email });
  await pressInAHurry(button(page, 'Notify Me'), 'products/*/waitlist');

  const reviews = page.locator('#reviews');
  await button(reviews, 'Write a Review').click();
  await reviews.getByLabel('4 stars').check();
  await fill(reviews, {
    Title: 'W'.repeat(90),
    Review: `https://example.com/${'x'.repeat(200)}`,
    Name: 'Ana',
  });
  await button(reviews, 'Write a Review').click();
  await button(reviews, 'Write a Review').click();
  await pressInAHurry(button(reviews, 'Submit Review'), 'products/*/reviews');
  await expect(reviews.getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('.product').getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await page.goto('/contact');
  await fill(page.locator('#contact'), {
    Name: 'Ana',
    Email: ZOE.email,
    Subject: 'Hem',
    Message: 'How long?',
  });
  await pressInAHurry(button(page, 'Send Message'), 'contact');
  expect((await shop.staff.get('/api/admin/messages')).total).toBe(1);

  await page.goto('/bulk-orders');
  await button(page.getByRole('region', { name: 'Everyday Tee' }), '+10').click();
  await expect(page.getByRole('region', { name: 'Pricing' })).toContainText(
    /Everyday Tee \(\w+\)10S × 3, M × 3/,
  );
  await fill(page, { 'Company name': 'Ridge', 'Contact person': 'Ana', Email: ZOE.email });
  await pressInAHurry(button(page, 'Request Quote'), 'bulk-quote');
  await expect(page.getByText('Your request is PS-Q1001.')).toBeInViewport();
  expect(await shop.staff.get('/api/admin/quotes')).toHaveLength(1);

  const offer = { ...OFFER, shipBy: '2099-02-01', expiresOn: '2099-01-01' };
  const { token } = (await shop.staff.call('PUT', '/api/admin/quotes/1001', offer)).body;
  await page.goto(`/quote?key=1001-${token}`);
  await pressInAHurry(button(page, 'Accept and Pay'), 'quotes/accept');
  await expect(button(page, 'Complete Purchase')).toBeVisible();
});

test('an order and two quotes', async ({ page, shop }) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee, { size: 'L', color: 'Black', quantity: 2 });
  // No sale earns a flag on demand, so the page is told of one.
  const json = { ...(await shop.staff.get('/api/admin/orders/100001')), flags: ['wrong_amount'] };
  await page.route('**/api/admin/orders/100001', (route) => route.fulfill({ json }));
  const screen = await openOrder(page, number);
  await pressInAHurry(button(screen, 'Mark as Dealt With'), 'admin/orders/*/flags*');
  await page.unrouteAll({ behavior: 'wait' });
  await fill(screen, { 'Note for staff': 'Gift' });
  await pressInAHurry(button(screen, 'Save Note'), 'admin/orders/*/note');
  await screen.getByText('Correct the address').click();
  await fill(screen, { City: 'Butte' });
  await pressInAHurry(button(screen, 'Save Address'), 'admin/orders/*/customer');
  await screen.getByText('Exchange a size or color').click();
  await screen.getByLabel('Exchange for').selectOption('PS-006-BLK-XL');
  await pressInAHurry(button(screen, 'Exchange'), 'admin/orders/*/exchanges');
  await expect(screen.getByText('Exchanged 1')).toHaveCount(1);
  await fill(screen, { 'Tracking number': '9400' });
  await pressInAHurry(button(screen, 'Mark Shipped'), 'admin/orders/*/ship');
  await pressInAHurry(button(screen, 'Mark Delivered'), 'admin/orders/*/deliver*');
  await screen.getByText('Refund', { exact: true }).click();
  await screen.getByLabel('Everyday Tee (Black / L)', { exact: true }).fill('0');
  await pressInAHurry(button(screen, 'Refund $'), 'admin/orders/*/refunds');
  await expect(screen.getByRole('listitem').filter({ hasText: /Black \/ XL · Qty 1Refunded/ })).toBeVisible();
  expect((await shop.state()).payments).toMatchObject([{ refunded: 2720 }]);

  for (const companyName of ['Ridge', 'Summit']) {
    const items = [{ productId: SAMPLE.tee, quantities: { M: 10 } }];
    await shop.shopper().post('/api/bulk-quote', { businessInfo: { ...BUSINESS, companyName }, items });
  }
  await goTo(page, 'Quotes');
  await link(screen, 'Ridge').click();
  await pressInAHurry(button(screen, 'Send Quote'), 'admin/quotes/*');
  await screen.getByText('Decline', { exact: true }).click();
  await fill(screen, { 'Reason, for the buyer': 'Not this month.' });
  await pressInAHurry(button(screen, 'Decline Quote'), 'admin/quotes/*/decline');
  await expect(screen).toContainText('Declined');
  await expect(screen.getByLabel('Note to the buyer')).toHaveValue('');
  await link(screen, 'All quotes').click();
  await link(screen, 'Summit').click();
  await screen.getByText('Paid by bank transfer').click();
  await fill(screen, { 'Street address': '1 Main St', City: 'Butte', 'ZIP code': '59701' });
  await screen.getByLabel('State').selectOption('MT');
  await pressInAHurry(button(screen, /Mark .* Paid/), 'admin/quotes/*/transfer');
  await expect(screen).toContainText('It is order PS-100002');
});

test('stock, products, codes and the inbox', async ({ page, shop }) => {
  await setFaults(shop, { mailDown: true });
  await shop.shopper().post('/api/contact', { ...ZOE, subject: 'Hem', message: 'How long?' });
  for (const title of ['Spam', 'More spam'])
    await shop.shopper().post('/api/products/3/reviews', { ...REVIEW, title });
  const screen = await openAdmin(page);
  const tee = screen.getByRole('form', { name: 'Everyday Tee' });
  await tee.getByLabel('Moss / M').fill('31');
  await pressInAHurry(button(tee, 'Save Changes'), 'admin/products/*/recounts');
  await expect(toast(page)).toHaveText('Inventory updated');
  await screen.getByText('Count in a spreadsheet').click();
  const buffer = Buffer.from('SKU,Stock\nPS-006-BLK-XL,32\n');
  await screen.getByLabel('Upload Stock').setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer });
  await pressInAHurry(button(screen, 'Save 1 Change'), 'admin/inventory/changes');
  await expect(screen).toContainText('Saved 1 change.');
  expect(await available(shop, SAMPLE.tee, 'XL', 'Black')).toBe(32);

  await link(tee, 'Deliveries and history').click();
  await fill(screen, { 'Units of Black / XL': '24' });
  await pressInAHurry(button(screen, 'Add 24 Units'), 'admin/inventory/adjustments');
  await screen.getByLabel('History of').selectOption('PS-006-BLK-XL');
  await expect(screen.getByRole('region', { name: 'History' })).toContainText(
    /Delivery.*Admin password\+2456/,
  );

  await goTo(page, 'Products');
  await link(screen, 'New Product').click();
  await fill(screen, { Name: 'Scarf', Category: 'Accessories', Price: '30' });
  await screen.getByLabel('Add photos').setInputFiles([
    { name: 'IMG_1.HEIC', mimeType: 'image/heic', buffer: Buffer.from('ftypheic') },
    { name: 'IMG_2.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(await photo(), 'base64') },
  ]);
  await expect(screen).toContainText('IMG_1.HEIC: This browser cannot read HEIC. Make it a JPEG first');
  await pressInAHurry(button(screen, 'Save Product'), 'admin/products');
  await expect(toast(page)).toContainText('Product saved');
  await fill(screen, { Price: '35' });
  await pressInAHurry(button(screen, 'Save Product'), 'admin/products/*');

  await goTo(page, 'Codes');
  await fill(screen, { Code: 'SPRING', Percent: '10' });
  await pressInAHurry(button(screen, 'Create Code'), 'admin/codes');
  await pressInAHurry(button(screen, 'Turn Off'), 'admin/codes/*');

  await goTo(page, 'Inbox');
  await expect(screen).toContainText('Mail that could not be sent');
  await setFaults(shop, {});
  await pressInAHurry(button(screen, 'Retry'), 'admin/mail/*/retry');
  await expect(toast(page)).toHaveText('Mail sent');
  await pressInAHurry(button(screen, 'Mark Handled'), 'admin/messages/*');
  await screen.getByLabel('Select all 2').check();
  await screen.getByLabel('Reason').first().selectOption('Suspected fake');
  await pressInAHurry(button(screen, 'Hide 2 Reviews'), 'admin/reviews/*');
  await expect(screen.getByText('Hidden: Suspected fake')).toHaveCount(2);
  await pressInAHurry(button(page, 'Publish Now'), 'admin/publish');
});

test('inviting, signing in and out, and removing', async ({ page, shop }) => {
  const screen = await openAdmin(page, 'staff');
  await fill(screen, { Name: OLIVE.name, Email: OLIVE.email });
  await screen.getByLabel('Role').selectOption('Owner');
  await pressInAHurry(button(screen, 'Send Invitation'), 'admin/staff');
  await openMenu(page);
  await pressInAHurry(button(page, 'Sign out'), 'admin/session');

  await page.getByText('Get a new link').click();
  await fill(page, { 'Your e-mail': OLIVE.email });
  await pressInAHurry(button(page, 'Send Link'), 'admin/sign-in');
  await expect.poll(async () => (await shop.state()).mail.length).toBe(2);
  await page.goto((await shop.state()).mail[1].text.match(/http\S+/)[0]);
  await pressInAHurry(button(page, 'Sign In'), 'admin/sign-in');

  await shop.staff.post('/api/admin/staff', PAT);
  await goTo(page, 'Staff');
  await pressInAHurry(
    button(screen.getByRole('listitem').filter({ hasText: PAT.email }), 'Remove'),
    'admin/staff/*',
  );
  await expect(screen.getByRole('listitem')).toHaveCount(1);
});
