import { SHIPMENT } from '../../support/placed-order.ts';
import { available, button, expect, SAMPLE, test, toast } from '../fixtures.ts';
import { pressInAHurry } from '../hurry.ts';
import { goTo, link, openAdmin, openOrder, ship } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test.use({ viewport: { width: 375, height: 667 } });

/** A shipped tee, and its shopper's form for sending it back, filled in. */
async function beginReturn(page, shop, choice) {
  const { path } = await shop.shopper().buy(SAMPLE.tee, { size: 'M', color: 'Moss' });
  await shop.staff.post('/api/admin/orders/100001/ship', SHIPMENT);
  await page.goto(path);
  await page.getByText(/^Return or exchange, until/).click();
  await page.getByLabel('Everyday Tee (Moss / M)').selectOption(choice);
  await page.getByLabel('Reason').fill('Too <b>small</b>');
}

test('a return goes from its request to its refund, and then $10 more goes back', async ({
  page,
  context,
  shop,
}) => {
  const before = await available(shop, SAMPLE.tee, 'M', 'Moss');
  await beginReturn(page, shop, 'Return for a refund');
  await expectUsable(page);
  await pressInAHurry(button(page, 'Request Return'), 'orders/*/returns');
  await expect(page.getByRole('main')).toContainText('Return requested');

  const staff = await context.newPage();
  const screen = await openAdmin(staff, 'today');
  await link(screen, 'Returns 1').click();
  await link(screen, 'PS-100001').click();
  await expect(screen).toContainText('Too <b>small</b>');
  await pressInAHurry(button(screen, 'Approve Return'), 'admin/orders/*/returns/*');
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/Return approved.*100 Example St/s);
  expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(before - 1);

  await expectUsable(staff);
  await pressInAHurry(button(screen, 'Receive and Refund $27.20'), 'admin/orders/*/returns/*');
  await expect(toast(staff)).toHaveText('Refunded $27.20');
  expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(before);
  await screen.getByText('Refund', { exact: true }).click();
  await screen.getByLabel('An amount').check();
  await screen.getByLabel('Amount, up to $12.79').fill('10');
  await pressInAHurry(button(screen, 'Give Back $10.00'), 'admin/orders/*/refunds');

  await page.reload();
  await expect(page.getByRole('main')).toContainText(
    /Order refunded.*Amount refunded\$37\.20.*Return received/,
  );
  expect((await shop.state()).payments).toMatchObject([{ refunded: 3720 }]);
});

test('an exchange goes from its request to its second delivery, and staff can start the next return', async ({
  page,
  context,
  shop,
}) => {
  const before = await available(shop, SAMPLE.tee, 'L', 'Moss');
  await beginReturn(page, shop, 'Exchange for Moss / L');
  await button(page, 'Request Return').click();
  await expect(page.getByRole('main')).toContainText('for Moss / L');

  const staff = await context.newPage();
  const screen = await openOrder(staff, 'PS-100001');
  await button(screen, 'Mark Delivered').click();
  await expect(toast(staff)).toHaveText('Delivered');
  await button(screen, 'Approve Return').click();
  await screen.getByLabel('that can be sold again').fill('0');
  expect(await available(shop, SAMPLE.tee, 'L', 'Moss')).toBe(before - 1);
  await button(screen, /^Receive$/).click();
  await expect(screen).toContainText('Return received, 0 of 1 back in stock');

  await goTo(staff, 'Today');
  await link(screen, 'To ship 1').click();
  await link(screen, /Everyday Tee \(Moss \/ L\).*Replacement/).click();
  await ship(screen);
  await button(screen, 'Mark Delivered').click();
  await expect(button(screen, 'Mark Delivered')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('main')).toContainText(
    /Order delivered.*Moss \/ M.*Delivered.*Moss \/ L.*Delivered.*Return received/,
  );
  await expect
    .poll(async () => (await shop.state()).mail.map(({ subject }) => subject).join())
    .toContain('Your replacement has shipped');

  await screen.getByText('Start a return or exchange').click();
  await screen.getByRole('combobox', { name: 'Everyday Tee (Moss / L)' }).selectOption('Return for a refund');
  await screen.getByLabel('Reason').fill('Rang us');
  await pressInAHurry(button(screen, 'Start Return'), 'admin/orders/*/returns');
  await expect(screen).toContainText('Return on its way');
});
