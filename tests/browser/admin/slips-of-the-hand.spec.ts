// A double click, a session that ends, or an edit to one field changes nothing that staff did not mean to change.
import { ADMIN_PASSWORD } from '../../support/customer.ts';
import { succeeded } from '../../support/shopper.ts';
import { openProduct } from '../../support/staff-edits.ts';
import { PAT } from '../../support/team.ts';
import { button, expect, SAMPLE, test, toast } from '../fixtures.ts';
import { link, openAdmin, openOrder } from '../staff.ts';

/** Clicks, waits until `settled`, and sends the second half of the double click to whatever is there by then. */
async function doubleClickSlowly(target, settled) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  // Both clicks carry one time, so that a slow machine cannot part them.
  const press = { x: x + width / 2, y: y + height / 2, button: 'left', timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await cdp.send('Input.dispatchMouseEvent', { ...press, type, clickCount });
    await settled();
  }
}

test('a double click on Mark Handled takes one message, and Undo brings it back', async ({ page, shop }) => {
  for (const subject of ['One', 'Two', 'Six'])
    succeeded(
      await shop.shopper().post('/api/contact', { ...PAT, subject, message: 'Where is my order, please?' }),
    );
  const screen = await openAdmin(page, 'inbox');
  const buttons = button(screen, 'Mark Handled');
  await doubleClickSlowly(buttons.first(), () => expect(buttons).toHaveCount(2));
  await button(toast(page), 'Undo').click();
  await expect(toast(page)).toHaveText('Undone');
  await expect(buttons).toHaveCount(3);
});

test("a double click on a collection's bin takes one product, with Undo, and the collection can be deleted", async ({
  page,
  shop,
}) => {
  const screen = await openAdmin(page, 'storefront');
  await link(screen, 'Cold Mornings').click();
  const rows = screen.locator('ol.ordered-products > li');
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Cold Mornings');
  await expect(rows.first()).toContainText('Down Puffer');
  const names = await rows.allTextContents();
  await doubleClickSlowly(button(screen, 'Remove Down Puffer'), () =>
    expect(rows).toHaveText(names.slice(1)),
  );
  await button(toast(page), 'Undo').click();
  await expect(rows).toHaveText(names);

  await screen.getByText('Delete this collection').click();
  await button(screen, 'Delete Collection').click();
  await expect(toast(page)).toContainText('Collection deleted');
  await expect(link(screen, 'New Collection')).toBeVisible();
  await expect(link(screen, 'Cold Mornings')).toHaveCount(0);
  expect(JSON.stringify((await shop.staff.get('/api/admin/showcase')).collections)).not.toContain(
    'Cold Mornings',
  );
});

test('a half-typed form is still there after being signed out and signing in', async ({ page, shop }) => {
  const screen = await openOrder(page, (await shop.shopper().buy(SAMPLE.tee)).number);
  const note = screen.getByLabel('Note for staff');
  await note.fill('Half typ');
  await page.route('**/note', (route) => route.fulfill({ status: 401, json: { message: 'Sign in.' } }), {
    times: 1,
  });
  await button(screen, 'Save Note').click();
  await expect(page.getByText('You have been signed out')).toBeVisible();
  await expect(note).toBeHidden();
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await button(page, 'Unlock').click();
  await expect(note).toHaveValue('Half typ');
  await button(screen, 'Save Note').click();
  await expect(toast(page)).toHaveText('Note saved');
});

test('an owner who is renamed, or invited again, stays an owner', async ({ page, shop }) => {
  succeeded(await shop.staff.post('/api/admin/staff', { ...PAT, role: 'owner' }));
  const screen = await openAdmin(page, 'staff');
  const member = screen.getByRole('heading', { level: 2 }).first();
  await screen.locator('summary').click();
  await screen.getByLabel('Known as').fill('Patricia');
  await button(screen, /^Save$/).click();
  await expect(member).toHaveText('Patricia Owner');

  await screen.getByLabel('Name', { exact: true }).fill('Trish');
  await screen.getByLabel('Email').fill(PAT.email);
  await button(screen, 'Send Invitation').click();
  await expect(member).toHaveText('Trish Owner');
});

test("editing one size's weight leaves the others' alone", async ({ page, shop }) => {
  const read = async () => (await shop.staff.get(`/api/admin/products/${SAMPLE.tee}`)).entry.variants;
  const variants = (await read()).map((variant) => ({
    ...variant,
    grams: variant.size === 'XL' ? 260 : 200,
  }));
  succeeded(await (await openProduct(shop.staff, SAMPLE.tee))({ variants }));
  const screen = await openAdmin(page, `products/${SAMPLE.tee}`);
  await screen.getByLabel('Ounces, L').fill('8');
  await button(screen, 'Use grams').click();
  await screen.getByLabel('Grams, M').fill('210');
  await button(screen, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');
  expect(Object.fromEntries((await read()).map(({ size, grams }) => [size, grams]))).toMatchObject({
    S: 200,
    M: 210,
    L: 226,
    XL: 260,
  });
});

test('free shipping with no rate ticked is refused', async ({ page, shop }) => {
  const screen = await openAdmin(page, 'codes');
  await screen.getByLabel('Code', { exact: true }).fill('SHIPS-FREE');
  await screen.getByLabel('Gives').selectOption('shipping');
  await screen.getByLabel('Standard').uncheck();
  await button(screen, 'Create Code').click();
  await expect(screen).toContainText('Tick at least one rate');
  expect(await shop.staff.get('/api/admin/codes')).toEqual([]);
});

test('a pre-order cap that is typed during a save is kept, and can be saved next', async ({ page, shop }) => {
  succeeded(await (await openProduct(shop.staff, SAMPLE.cap))({ shipsOn: '2099-02-01' }));
  const screen = await openAdmin(page, `inventory/${SAMPLE.cap}`);
  const cap = screen.getByRole('spinbutton', { name: 'left to pre-order' }).first();
  await cap.fill('40');
  await page.route('**/inventory/changes', (route) => cap.fill('50').then(() => route.continue()), {
    times: 1,
  });
  await button(screen, 'Save Caps').click();
  await expect(toast(page)).toContainText('caps saved');
  await expect(cap).toHaveValue('50');
  const [reply] = await Promise.all([
    page.waitForResponse('**/inventory/changes'),
    button(screen, 'Save Caps').click(),
  ]);
  expect((await reply.json()).refused).toEqual([]);
});

test('unticking and ticking the webhook keeps its secret, and a new secret says so', async ({ page }) => {
  const screen = await openAdmin(page, 'settings?tab=Connections');
  const [box, secret] = [
    screen.getByLabel('Send these events'),
    screen.getByRole('textbox', { name: 'Signing secret' }),
  ];
  await box.check();
  await expect(screen.getByText('This secret is new')).toBeVisible();
  const first = await secret.inputValue();
  await screen.getByLabel('To this address').fill('https://hooks.example.com/shop');
  await button(screen, 'Save Connections').click();
  await expect(toast(page)).toContainText('Saved');
  await box.uncheck();
  await box.check();
  await expect(secret).toHaveValue(first);
});
