import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { ZOE } from '../../support/customer.ts';
import { succeeded } from '../../support/shopper.ts';
import {
  available,
  button,
  completePurchase,
  expect,
  fillCheckout,
  loseReply,
  SAMPLE,
  test,
} from '../fixtures.ts';
import { pressInAHurry } from '../hurry.ts';
import { goTo, link, openAdmin, openOrder } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const mailsTo = async (shop, words) =>
  (await shop.state()).mail.filter(({ subject }) => subject.includes(words));

test('forty paid orders are picked, printed, labelled, shipped and mailed in under twelve clicks', async ({
  page,
  shop,
}) => {
  const sizes = ['S', 'M', 'L', 'XL'];
  for (let buyer = 0; buyer < 40; buyer++) {
    const shopper = shop.shopper();
    const customer = { ...ZOE, email: `buyer${buyer}@example.com` };
    await shopper.pay(
      await shopper.reachPayment(SAMPLE.tee, { size: sizes[buyer % 4], color: 'Moss' }, customer),
    );
  }
  await page.addInitScript(() => {
    addEventListener(
      'click',
      ({ isTrusted }) => (window.clicks = (window.clicks ?? 0) + Number(isTrusted)),
      true,
    );
    window.print = () =>
      (window.printed = [...document.querySelectorAll('.paper > *')].map((sheet) => sheet.textContent));
  });

  const screen = await openAdmin(page, 'today');
  await link(screen, 'To ship').click();
  await expect(screen.getByRole('listitem').first()).toContainText(
    /PS-100001.*1 × Everyday Tee \(Moss \/ S\)/,
  );
  await screen.getByLabel('Select all 40').click();
  await button(screen, 'Print Slips').click();
  const [pickList, ...slips] = await (await page.waitForFunction(() => window.printed)).jsonValue();
  expect(pickList).toMatch(
    /40 units for 40 orders.*10Everyday Tee \(Moss \/ S\).*10Everyday Tee \(Moss \/ XL\)/,
  );
  expect(slips.map((slip) => slip.match(/PS-\d+/)[0])).toEqual(
    Array.from({ length: 40 }, (_, n) => `PS-${100_001 + n}`),
  );
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(41);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(screen, 'Download for Labels').click(),
  ]);
  const labels = parse(readFileSync(await download.path()), { bom: true, columns: true });
  expect(labels[0]).toMatchObject({ Zipcode: '59715', 'Weight (oz)': '8.2' });
  const rows = labels.map((label, n) => `94001118992231974285${10 + n},${label['Order ID']}`);
  const buffer = Buffer.from(['Tracking Number,Order ID', ...rows, '9.40011E+21,PS-100099', ''].join('\r\n'));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    screen.getByLabel('Upload Tracking').click(),
  ]);
  await chooser.setFiles({ name: 'shipments.csv', mimeType: 'text/csv', buffer });
  await expect(screen).toContainText(/40 orders to ship, 0 saved before, 1 left out.*last digits are lost/);
  await expectUsable(page);
  await loseReply(page, '**/admin/shipments');
  await button(screen, 'Ship 40 Orders').click();

  await expect(screen).toContainText(/Shipped 40 orders.*No orders found/, { timeout: 60_000 });
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(12);
  await expect.poll(async () => (await mailsTo(shop, 'has shipped')).length).toBe(40);
  expect(new Set((await mailsTo(shop, 'has shipped')).map(({ to }) => to)).size).toBe(40);

  await screen
    .getByLabel('Upload Tracking')
    .setInputFiles({ name: 'shipments.csv', mimeType: 'text/csv', buffer });
  await expect(screen).toContainText('0 orders to ship, 40 saved before');
  await screen.getByLabel('Show').selectOption('On their way');
  await screen.getByLabel('Select PS-100001').click();
  await pressInAHurry(button(screen, 'Mark Delivered'), 'admin/deliveries');
  await expect(screen.getByLabel('Select all 39')).toBeVisible();
});

test.describe('on a phone, in a hurry', () => {
  test.use({ viewport: { width: 375, height: 667 } });

  test('an order leaves in two parcels, each with its slip, and its shopper can follow both', async ({
    page,
    shop,
  }) => {
    const shopper = shop.shopper();
    await shopper.add(SAMPLE.cap);
    const { number, path } = await shopper.buy(SAMPLE.tee);
    const screen = await openOrder(page, number);
    await screen.getByText('Ship only some of it').click();
    await screen.getByLabel(/Everyday Tee.*in this parcel/).fill('0');
    await screen.getByLabel('Tracking number').fill('1Z999AA10123456784');
    await expect(page.locator('.slip tbody')).toHaveText(/^1Six-Panel Cap[^:]*$/);
    await pressInAHurry(button(screen, 'Mark 1 of 2 Shipped'), 'admin/orders/*/ship');

    await expect(page.locator('.slip tbody')).toHaveText(/^1Everyday Tee/);
    await expectUsable(page);
    await screen.getByLabel('Tracking number').first().fill('9400111899223197428490');
    await button(screen, 'Mark Shipped').click();
    await expect(button(screen, 'Mark Delivered')).toHaveCount(2);
    await expect.poll(async () => (await mailsTo(shop, 'Part of your order has shipped')).length).toBe(2);

    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(
      /On its way.*Six-Panel Cap.*UPS 1Z999.*Everyday Tee.*USPS 9400/,
    );
    await expect(link(page, 'Track Package')).toHaveCount(2);
  });

  test('an order whose dispute was lost is cancelled, and its unit is for sale again', async ({
    page,
    shop,
  }) => {
    const before = await available(shop, SAMPLE.tee, 'M', 'Moss');
    const shopper = shop.shopper();
    const checkout = await shopper.reachPayment(SAMPLE.tee, { size: 'M', color: 'Moss' });
    await shopper.pay(checkout, { card: '4000000000000259' });
    succeeded(
      await shopper.post('/__sandbox/dispute', { paymentIntentId: checkout.paymentIntentId, status: 'lost' }),
    );

    const screen = await openOrder(page, 'PS-100001');
    await expect(screen).toContainText('The dispute was lost');
    await pressInAHurry(button(screen, 'Cancel Order'), 'admin/orders/*/cancel');
    await expect(screen.locator('.badge')).toContainText(['Cancelled']);
    expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(before);
    expect((await shop.state()).payments).toMatchObject([{ refunded: 0 }]);
  });

  test('a sale at a stall takes its stock and counts today, and the next order is paid by a link', async ({
    page,
    shop,
  }) => {
    const before = await available(shop, SAMPLE.tee, 'M', 'Moss');
    const screen = await openAdmin(page, 'orders');
    async function pickTee() {
      await screen.getByLabel('Find a product').fill('everyday');
      await button(screen, /^Everyday Tee/).click();
      await button(screen, /^Moss \/ M$/).click();
      await expect(button(screen, 'Moss / M × 1')).toBeInViewport();
    }
    await link(screen, 'New Order').click();
    await pickTee();
    await button(screen, 'One more').click();
    await screen.getByLabel('Price of each').fill('30');
    await expectUsable(page);
    await pressInAHurry(button(screen, 'Mark $60.00 Paid'), 'admin/orders');
    await expect(screen).toContainText('It is order PS-100001');
    expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(before - 2);

    await button(screen, 'Next Order').click();
    await pickTee();
    await screen.getByLabel('By a link').check();
    await button(screen, 'Make a Link for $39.99').click();
    const payLink = await screen.getByLabel('Pay link').inputValue();
    await goTo(page, 'Today');
    await expect(screen).toContainText('Today $60.00 1 order');

    await page.goto(payLink);
    await button(page, 'Check Out').click();
    await fillCheckout(page);
    await completePurchase(page);
    expect(await available(shop, SAMPLE.tee, 'M', 'Moss')).toBe(before - 3);
  });
});
