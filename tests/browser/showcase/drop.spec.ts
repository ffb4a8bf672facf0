import { toLocalDateTime, MINUTE } from '../../../src/domain/dates.ts';
import { ZOE } from '../../support/customer.ts';
import {
  badge,
  button,
  completePurchase,
  expect,
  fillCheckout,
  loseReply,
  mailedLink,
  SAMPLE,
  setStock,
  test,
  toast,
} from '../fixtures.ts';
import { goTo, link, openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const FAN = 'fan@example.com';
const add = (page) => page.locator('.product__add button');

test('a fan signs up, gets the announcement, buys early, and unsubscribes', async ({
  page,
  context,
  shop,
}) => {
  await page.goto('/');
  const footer = page.getByRole('contentinfo');
  await footer.getByLabel('E-mail me about new drops').fill(FAN);
  await loseReply(page, '**/api/subscribe');
  await button(footer, 'Sign Up').dblclick();
  await expect(footer).toContainText('open the link that we sent');
  await page.goto(await mailedLink(shop, FAN, /http\S+confirm=\S+/));
  await expectUsable(page);
  await button(page, 'Confirm My Sign-Up').click();
  await expect(page.getByRole('main')).toContainText('You are on the list');

  const office = await context.newPage();
  const screen = await openAdmin(office, 'storefront/collections/trail-days');
  await screen.getByText('Release these 8 products').click();
  await screen.getByLabel('Release time').fill(toLocalDateTime(Date.now() + 25 * MINUTE, 'America/Denver'));
  await button(screen, 'Set Release Time').click();
  await expect(toast(office)).toContainText('Release time set');
  await goTo(office, 'Drops');
  await screen.getByLabel('Minutes of early access').fill('30');
  await button(screen, 'Save Early Access').click();
  await screen.getByLabel('With the early link').check();
  await screen.getByLabel('Announcement').fill('For the walk up.');
  await button(screen, 'Announce to 1 Subscriber').click();
  await expect(button(screen, 'Call It Off')).toBeVisible();
  await expectUsable(office);
  await shop.shopper().post('/__sandbox/housekeeping');

  await page.goto(`/product/${SAMPLE.cap}`);
  await expect(add(page)).toHaveText('Coming soon');
  await page.goto(await mailedLink(shop, FAN, /http\S+early=\S+/));
  await page.goto(`/product/${SAMPLE.cap}`);
  await expect(add(page)).toHaveText('Add to Bag');
  await expect(page.getByRole('timer')).toBeHidden();
  await add(page).click();
  await link(toast(page), 'Checkout').click();
  await fillCheckout(page);
  const box = page.getByRole('checkbox', { name: 'E-mail me about new drops' });
  await expect(box).not.toBeChecked();
  await box.check();
  await completePurchase(page);
  const asked = async () =>
    (await shop.state()).mail.filter(({ subject }) => subject.startsWith('Confirm your')).map(({ to }) => to);
  await expect.poll(asked).toEqual([FAN, ZOE.email]);

  await page.goto(await mailedLink(shop, FAN, /http\S+leave=\S+/));
  await expect(page.getByRole('main')).toContainText('You have unsubscribed');
  expect(await shop.staff.get('/api/admin/subscribers.csv')).not.toContain('@');
});

test("the last one is in another's bag: the page says when it may return, and adds it when staff release it", async ({
  page,
  context,
  shop,
}) => {
  await setStock(shop, SAMPLE.cap, 'Black', { 'One Size': 1 });
  await shop.shopper().reachPayment(SAMPLE.cap, { color: 'Black' });
  await page.clock.install();
  await page.goto(`/product/${SAMPLE.cap}?color=Black`);
  await expect(page.locator('.product__stock')).toContainText(/In other bags. Some may return in 1\d min/);
  await button(page, 'Wait for One').click();
  await expect(add(page)).toContainText('Waiting');

  const screen = await openAdmin(await context.newPage(), `inventory/${SAMPLE.cap}`);
  await screen.getByText('1 unit held in checkouts').click();
  await button(screen, 'Release Them').click();
  await expect(screen).not.toContainText('held in checkouts');
  await page.clock.fastForward(16_000);
  await expect(badge(page)).toHaveText('1');
});
