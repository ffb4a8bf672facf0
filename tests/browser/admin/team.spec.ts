import { readFileSync } from 'node:fs';
import { ADMIN_PASSWORD } from '../../support/customer.ts';
import { PAT } from '../../support/team.ts';
import { button, expect, mailedLink, SAMPLE, test } from '../fixtures.ts';
import { goTo, link, openAdmin, screenOf, ship, openMenu } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test('a packer is invited, signs in on a phone, keeps their place, is refused a refund, and is locked out on removal', async ({
  page,
  browser,
  shop,
}) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee);
  const owners = await openAdmin(page, 'staff');
  await owners.getByLabel('Name').fill(PAT.name);
  await owners.getByLabel('Email').fill(PAT.email);
  await button(owners, 'Send Invitation').click();
  await expect(owners).toContainText('Has not signed in yet');
  const mailed = await mailedLink(shop, PAT.email);

  const phone = await browser.newPage({
    viewport: { width: 375, height: 667 },
    isMobile: true,
    hasTouch: true,
  });
  const screen = screenOf(phone);
  await phone.goto(mailed);
  await button(phone, 'Sign In').tap();
  await openMenu(phone);
  await expect(phone.getByRole('navigation').getByRole('link')).toHaveText([
    /Today/,
    /Orders 1/,
    /Inventory/,
  ]);
  await goTo(phone, 'Today');
  await link(screen, 'To ship').tap();
  await link(screen, number).tap();
  await phone.reload();
  await expect(screen).toContainText(new RegExp(`${number}.*12 Main St.*Everyday Tee`));
  await expect(phone.locator('body')).not.toContainText(/\$|refund/i);
  await expectUsable(phone);

  const refund = await phone.evaluate(async () => {
    const body = JSON.stringify({
      id: 'refund-one',
      lines: [],
      withShipping: true,
      withFee: false,
      restock: false,
    });
    return (await fetch('/api/admin/orders/100001/refunds', { method: 'POST', body })).json();
  });
  expect(refund.message).toBe('Only an owner can do this.');
  await ship(screen);
  await expect(screen).toContainText(/Shipped with USPS.* · Pat/);
  await phone.goto(`${shop.url}/admin/reports`);
  await expect(screen).toContainText('Only an owner can open Reports.');
  await phone.goto(`${shop.url}/admin/orders/100001`);
  await expect(button(screen, 'Mark Delivered')).toBeVisible();

  await button(owners, 'Remove').click();
  await expect(owners).toContainText('Nobody has been invited');
  // Unless the page has found out by itself already.
  await phone.evaluate(() => document.querySelector('nav a[href$=inventory]')?.click());
  await expect(phone.getByRole('main')).toContainText(/Staff only.*You have been signed out/);
  await phone.goto(mailed);
  await button(phone, 'Sign In').tap();
  await expect(phone.getByRole('main')).toContainText('This link has expired or has been used.');
  await phone.close();
});

test('with Stay signed in, Back and a reload keep the screen and its filters, and Back keeps unsaved typing', async ({
  page,
  shop,
}) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee);
  const screen = screenOf(page);
  await page.goto('/admin');
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await page.getByLabel('Stay signed in').check();
  await button(page, 'Unlock').click();
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Inventory');

  await goTo(page, 'Orders');
  await screen.getByLabel('Show').selectOption('To ship');
  await screen.getByLabel('Search orders').fill('zoe');
  await expect(page).toHaveURL('/admin/orders?filter=open&search=zoe');
  await page.reload();
  await expect(screen.getByLabel('Search orders')).toHaveValue('zoe');
  await link(screen, number).click();
  await expect(page).toHaveTitle(/^Order 100001/);

  await screen.getByLabel('Note for staff').fill('Half typ');
  await page.goBack();
  await expect(screen.getByLabel('Show')).toHaveValue('open');
  await link(page.getByRole('alert').filter({ hasText: 'Not saved yet' }), 'Order 100001').click();
  await expect(screen.getByLabel('Note for staff')).toHaveValue('Half typ');
  page.once('dialog', (dialog) => dialog.accept());
  await link(screen, 'All orders').click();
  await expect(page).toHaveURL('/admin/orders?filter=open&search=zoe');
  await expect(page.getByText('Not saved yet')).toBeHidden();

  await button(page, 'Sign out').click();
  await expect(page.getByLabel('Password')).toBeVisible();
  expect((await page.request.get('/api/admin/session')).status()).toBe(401);
});

for (const width of [375, 1440]) {
  test(`at ${width} px the gate and the owner's other screens are accessible and fit, and a report downloads`, async ({
    page,
    shop,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await shop.shopper().buy(SAMPLE.tee, { quantity: 2 });
    await shop.staff.post('/api/admin/staff', PAT);
    await page.goto('/admin');
    await expectUsable(page);
    const screen = await openAdmin(page, `inventory/${SAMPLE.tee}`);
    await expect(screen).toContainText('Its history begins');
    await expectUsable(page);

    const sections = {
      Today: 'Best:',
      Products: 'Daypack',
      Codes: 'No discount codes',
      Staff: PAT.email,
      Reports: 'Net$68.00',
    };
    for (const [section, text] of Object.entries(sections)) {
      await goTo(page, section);
      await expect(screen).toContainText(text);
      await expectUsable(page);
    }

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(screen, 'Order lines as CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /"PS-100001".*"Everyday Tee".*"2","34.00","68.00"/,
    );
    await screen.getByLabel('From').fill('2099-01-01');
    await button(screen, /^Show$/).click();
    await expect(screen).toContainText('To must not be before the first day.');
    await expect(screen).not.toContainText('$68.00');
  });
}
