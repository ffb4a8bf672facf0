// What staff see is what is saved, and nobody's typing is lost.
import { BUSINESS } from '../../support/sent-quote.ts';
import { openProduct } from '../../support/staff-edits.ts';
import { available, button, expect, loseReply, SAMPLE, stall, setFaults, test, toast } from '../fixtures.ts';
import { fill } from '../hurry.ts';
import { goTo, link, openAdmin, openOrder } from '../staff.ts';

test("an order's forms keep their typing, show a colleague's note, and move money only on a press", async ({
  page,
  shop,
}) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee, { quantity: 3 });
  const screen = await openOrder(page, number);
  await expect(screen).toContainText("paid in Stripe's test mode");
  await screen.getByText('Correct the address').click();
  await screen.getByLabel('City').fill('Half typ');
  const note = screen.getByLabel('Note for staff');
  await note.fill('Mine');
  await shop.staff.call('PUT', '/api/admin/orders/100001/note', { note: 'Theirs' });
  await button(screen, 'Save Note').click();
  await expect(screen).toContainText(/Saved since you began: Theirs.*Someone else has changed the note/);

  const release = await stall(page, '**/note');
  await button(screen, 'Save Note').click();
  await note.fill('Mine, and more');
  release();
  await expect(toast(page)).toHaveText('Note saved');
  await expect(note).toHaveValue('Mine, and more');
  await expect(screen.getByLabel('City')).toHaveValue('Half typ');

  await screen.getByText('Cancel or refund').click();
  await screen.getByRole('spinbutton').press('Enter');
  await screen.getByRole('spinbutton').fill('1');
  const theirs = {
    id: 'their-refund',
    lines: [{ line: 0, quantity: 1 }],
    withShipping: false,
    withFee: false,
    restock: true,
  };
  await shop.staff.post('/api/admin/orders/100001/refunds', theirs);
  await button(screen, 'Refund $34.00').click();
  await expect(screen).toContainText(/1 of 3 refunded.*Someone else has changed this order/);
  await screen.getByRole('spinbutton').fill('1');
  await setFaults(shop, { stripeDown: true });
  await button(screen, 'Refund $34.00').click();
  await expect(toast(page)).toContainText('The refund of $34.00 is queued');
  await expect(screen).toContainText('A refund of $34.00 is queued.');
});

test('a quote is booked as its form shows it, and its packer hears from the buyer', async ({
  page,
  shop,
}) => {
  const businessInfo = {
    ...BUSINESS,
    companyName: 'Ridge',
    phone: '555 0100',
    specialInstructions: 'Side door',
  };
  const items = [{ productId: SAMPLE.tee, color: 'Black', quantities: { M: 10 } }];
  await shop.shopper().post('/api/bulk-quote', { businessInfo, items });
  const before = await available(shop, SAMPLE.tee, 'L', 'Black');
  const screen = await openAdmin(page, 'quotes');
  await link(screen, 'Ridge').click();
  await screen.getByLabel('Quantity').fill('1');
  await screen.getByText('Add an item').click();
  await screen.getByLabel('Size and color to add').selectOption('Black / L');
  await screen.getByLabel('Discount').fill('50');
  await screen.getByLabel('From the shelf').check();

  page.once('dialog', (dialog) => dialog.dismiss());
  await link(screen, 'All quotes').click();
  await screen.getByText('Paid by bank transfer').click();
  for (const [label, text] of [
    ['Street address', '1 Main St'],
    ['City', 'Butte'],
    ['ZIP code', '59701'],
  ])
    await screen.getByLabel(label).fill(text);
  await screen.getByLabel('State').selectOption('MT');
  await button(screen, 'Mark $49.99 Paid').click();
  await expect(screen).toContainText(/It is order PS-100001.*Total\$49\.99/);
  expect(await available(shop, SAMPLE.tee, 'L', 'Black')).toBe(before - 1);

  await goTo(page, 'Orders');
  await link(screen, 'PS-100001').click();
  await expect(page.locator('.slip')).toContainText(/Ridge.*555 0100.*Side door/);
});

test('a quote keeps a note that was its only change before Mark Paid', async ({ page, shop }) => {
  const items = [{ productId: SAMPLE.tee, color: 'Black', quantities: { M: 10 } }];
  await shop
    .shopper()
    .post('/api/bulk-quote', { businessInfo: { ...BUSINESS, companyName: 'Ridge' }, items });
  const screen = await openAdmin(page, 'quotes');
  await link(screen, 'Ridge').click();
  await button(screen, 'Send Quote').click();
  await expect(toast(page)).toContainText(/sent/i);
  await screen.getByLabel('Note to the buyer').fill('Boxed by size');
  await screen.getByText('Paid by bank transfer').click();
  await fill(screen, { 'Street address': '1 Main St', City: 'Butte', 'ZIP code': '59701' });
  await screen.getByLabel('State').selectOption('MT');
  await button(screen, /Mark .* Paid/).click();
  await expect(screen).toContainText('It is order PS-100001');
  const serial = new URL(page.url()).pathname.split('/').at(-1);
  expect((await shop.staff.get(`/api/admin/quotes/${serial}`)).note).toBe('Boxed by size');
});

test("the product form keeps a colleague's colour, a size typed at the last moment, and a product whose answer was lost", async ({
  page,
  shop,
}) => {
  const screen = await openAdmin(page, 'products');
  await link(screen, 'New Product').click();
  for (const [label, text] of [
    ['Name', 'Scarf'],
    ['Category', 'Accessories'],
    ['Price', '30'],
  ])
    await screen.getByLabel(label, { exact: true }).fill(text);
  await loseReply(page, '**/admin/products', 3);
  await button(screen, 'Save Product').click();
  await expect(screen).toContainText('The shop did not answer.');
  await screen.getByLabel('Units of each').fill('10');
  await screen.getByLabel('Add colors').fill('Black');
  await button(screen, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');
  const scarves = async () =>
    (await shop.staff.get('/api/admin/inventory')).filter(({ name }) => name === 'Scarf');
  const [{ id, variants }] = await scarves();

  const saveTheirs = await openProduct(shop.staff, id);
  await saveTheirs({
    variants: [
      { sku: variants[0].sku, color: 'Black', stock: 0 },
      { sku: 'MOSS', color: 'Moss', stock: 4 },
    ],
  });
  await screen.getByLabel('Add colors').fill('Rust');
  await button(screen, 'Save Product').click();
  await expect(screen).toContainText('Someone else has changed this product');
  await screen.getByLabel('Rename Rust').fill('Moss');
  await button(screen, 'Save Product').click();
  await expect(screen.getByLabel('Rename Rust')).toHaveJSProperty(
    'validationMessage',
    'There is already a color Moss. Choose another name, or remove one of them.',
  );
  await screen.getByLabel('Rename Rust').fill('Rust');

  const release = await stall(page, '**/admin/products/*');
  await button(screen, 'Save Product').click();
  await screen.getByLabel('Fabric').fill('Wool');
  release();
  await expect
    .poll(async () =>
      (await scarves())
        .flatMap((scarf) => scarf.variants.map(({ color, shelf }) => `${color} ${shelf}`))
        .sort(),
    )
    .toEqual(['Black 10', 'Moss 4', 'Rust 10']);
  await expect(button(screen, 'Save Product')).toBeEnabled();
  await expect(screen.getByLabel('Fabric')).toHaveValue('Wool');
});

test('counts typed during a save stay, and so do they when a deploy has removed the next screen', async ({
  page,
  pageErrors,
}) => {
  const screen = await openAdmin(page);
  const tee = screen.getByRole('form', { name: 'Everyday Tee' });
  await tee.getByLabel('Moss / M').fill('31');
  const release = await stall(page, '**/recounts');
  await button(tee, 'Save Changes').click();
  await tee.getByLabel('Moss / L').fill('32');
  release();
  await expect(toast(page)).toHaveText('Inventory updated');

  await page.route('**/_astro/CodesScreen*', (route) => route.fulfill({ status: 404 }));
  await goTo(page, 'Codes');
  await expect(button(screen, 'Reload the page')).toBeVisible();
  await goTo(page, 'Inventory');
  await expect(tee.getByLabel('Moss / L')).toHaveValue('32');
  expect(pageErrors.pop()).toContain('CodesScreen');
});
