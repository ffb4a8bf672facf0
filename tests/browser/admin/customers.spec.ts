import { ZOE } from '../../support/customer.ts';
import { shopifyOrdersCsv } from '../../support/shopify-orders.ts';
import { SAM } from '../../support/team.ts';
import { breakRoute, button, expect, mailedLink, SAMPLE, test, toast } from '../fixtures.ts';
import { pressInAHurry } from '../hurry.ts';
import { goTo, link, openAdmin, screenOf, openMenu } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test.use({ viewport: { width: 375, height: 667 } });

const asFile = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test("Shopify's orders are previewed, imported after a cut, and found", async ({ page }) => {
  const { csv, unshipped } = shopifyOrdersCsv({ count: 260, customers: 20, seed: 1 });
  const screen = await openAdmin(page, 'customers');
  await screen.getByText('Import from Shopify').click();
  const input = screen.getByLabel('Import Shopify Orders');
  await input.setInputFiles(asFile('euros.csv', csv.replaceAll('USD', 'EUR')));
  await expect(screen).toContainText('EUR');
  await input.setInputFiles(asFile('orders.csv', csv));
  await expect(screen).toContainText(`of which ${unshipped} unshipped. 260 to import, 0 here already`);

  await breakRoute(page, '**/api/admin/imports', 'POST');
  await page.route('**/api/admin/imports', (route) => route.continue(), { times: 1 });
  await button(screen, 'Import 260 Orders').click();
  await expect(screen).toContainText('The shop is having trouble');
  await page.unrouteAll();
  await input.setInputFiles(asFile('orders.csv', csv));
  await button(screen, 'Import 10 Orders').click();
  await expect(screen).toContainText(/Imported 10 orders.*20 customers/);
  await expectUsable(page);

  await goTo(page, 'Orders');
  await screen.getByLabel('Search orders').fill('#1260');
  await expect(screen).toContainText(/From Shopify.*#1260.*Total/s);
  await expectUsable(page);
});

test('a shopper corrects and then cancels an order, and support finds her, tags her and resends her mail', async ({
  page,
  context,
  shop,
}) => {
  await shop.shopper().buy(SAMPLE.cap);
  const { path } = await shop.shopper().buy(SAMPLE.tee);
  await page.goto(path);
  const main = page.getByRole('main');
  await main.getByText('Change the address').click();
  await main.getByLabel('Street address').fill('14 Main St');
  await expectUsable(page);
  await pressInAHurry(button(page, 'Save Address'), 'orders/*');
  await expect(main.locator('address')).toContainText('14 Main St');
  await main.getByText('Cancel this order').click();
  await pressInAHurry(button(page, 'Cancel and Refund'), 'orders/*');
  await expect(main).toContainText(/Order cancelled.*Amount refunded\$39\.99/);

  await shop.staff.post('/api/admin/staff', SAM);
  const staff = await context.newPage();
  await staff.goto(await mailedLink(shop, SAM.email));
  await button(staff, 'Sign In').click();
  const screen = screenOf(staff);
  await openMenu(staff);
  await expect(staff.getByRole('navigation', { name: 'Admin' }).getByRole('link')).toHaveText([
    /Today/,
    /Orders/,
    /Customers/,
    /Inbox/,
  ]);
  await goTo(staff, 'Customers');
  await link(screen, ZOE.name).click();
  await screen.getByLabel('Tags').fill('VIP, press');
  await button(screen, 'Save').click();
  await expect(toast(staff)).toHaveText('Saved');
  await expectUsable(staff);

  await link(screen, 'PS-100001').click();
  await expect(screen).toContainText(/Their first orderVIP, press/);
  await expect(screen.getByText(/Cancel or refund|Mark Shipped/)).toHaveCount(0);
  await screen.getByText('Resend the confirmation').click();
  await pressInAHurry(button(screen, 'Resend Confirmation'), 'admin/orders/*/customer');
  await expectUsable(staff);
  const confirmations = async () =>
    (await shop.state()).mail.filter(({ subject }) => subject.includes('PS-100001 is confirmed'));
  await expect.poll(confirmations).toHaveLength(2);
});
