// When the admin fetches its data again, and what a refresh must leave alone.
import { ADMIN_PASSWORD } from '../../support/customer.ts';
import { BUSINESS, OFFER } from '../../support/sent-quote.ts';
import { succeeded } from '../../support/shopper.ts';
import { TEN_OFF } from '../../support/staff-edits.ts';
import { PAT } from '../../support/team.ts';
import { OLD_REVIEW } from '../../support/write-samples.ts';
import { breakRoute, button, expect, mailedLink, SAMPLE, test, toast } from '../fixtures.ts';
import { goTo, link, openAdmin, openOrder, ship } from '../staff.ts';

/** Does what the browser does when staff come back from another tab. */
const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

/** Returns a list that collects the paths, after /api/admin/, that the page reads from now on. */
function recordReads(page) {
  const paths = [];
  page.on('request', (request) => {
    const [, path] = new URL(request.url()).pathname.split('/api/admin/');
    if (path && request.method() === 'GET') paths.push(path);
  });
  return paths;
}

/** Lets the server answer the next request to `url`, but keeps the reply from the page until `release`. */
async function holdNextReply(page, url) {
  const [answered, released, delivered] = [0, 1, 2].map(() => Promise.withResolvers());
  let isFirst = true;
  await page.route(url, async (route) => {
    if (!isFirst) return route.fallback();
    isFirst = false;
    const response = await route.fetch();
    answered.resolve();
    await released.promise;
    await route.fulfill({ response });
    await (await route.request().response()).finished();
    delivered.resolve();
  });
  return {
    answered: answered.promise,
    release() {
      released.resolve();
      return delivered.promise;
    },
  };
}

test('a save refreshes only what is in view, and a hidden list is current once it is shown again', async ({
  page,
  shop,
}) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee);
  const screen = await openAdmin(page);
  await expect(screen).toContainText('1 to ship');
  for (const [section, text] of Object.entries({ Reports: 'Gross sales', Orders: 'Processing' })) {
    await goTo(page, section);
    await expect(screen).toContainText(text);
  }
  await link(screen, number).click();
  await expect(button(screen, 'Mark Shipped')).toBeVisible();

  const reads = recordReads(page);
  await ship(screen);
  await expect(link(page.getByRole('navigation'), 'Orders')).toHaveText('Orders');
  await expect
    .poll(() => reads.toSorted())
    .toEqual([expect.stringMatching(/^customers\//), 'publish', 'today']);

  await link(screen, 'All orders').click();
  await expect(link(screen, number)).toContainText('Shipped');
  expect(reads).not.toContain('report');
  expect(reads).not.toContain('inventory');
  await goTo(page, 'Inventory');
  await expect(screen).not.toContainText('1 to ship');
});

test("a packer who signs in after an owner never sees the owner's copy of a list", async ({ page, shop }) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee);
  await shop.staff.post('/api/admin/staff', PAT);
  const screen = await openAdmin(page, 'orders?filter=open');
  await expect(link(screen, number)).toContainText('$');
  await button(page, 'Sign out').click();
  await expect(page.getByLabel('Password')).toBeVisible();

  // A mailed link would load the page afresh. To stay on this page, give the browser the packer's cookie,
  // and send the page's calls without the password.
  const key = new URL(await mailedLink(shop, PAT.email)).searchParams.get('key');
  expect((await page.request.post('/api/admin/sign-in', { data: { key } })).ok()).toBe(true);
  await page.route('**/api/admin/**', (route) => {
    const { authorization: _, ...headers } = route.request().headers();
    return route.fallback({ headers });
  });
  const listWanted = Promise.withResolvers();
  await page.route('**/api/admin/orders?*', (route) => listWanted.promise.then(() => route.fallback()));
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await button(page, 'Unlock').click();
  await expect(page.getByRole('banner')).toContainText(PAT.name);
  await expect(screen).toContainText('Loading orders');

  listWanted.resolve();
  await expect(link(screen, number)).toBeVisible();
  await expect(screen).not.toContainText('$');
});

test('a refresh that began before a save does not undo the save on screen', async ({ page, shop }) => {
  const { number } = await shop.shopper().buy(SAMPLE.tee);
  const screen = await openOrder(page, number);
  await expect(button(screen, 'Mark Shipped')).toBeVisible();
  const refresh = await holdNextReply(page, '**/api/admin/orders/100001');
  await returnToTab(page);
  await refresh.answered;
  await ship(screen);
  await refresh.release();
  await button(screen, 'Mark Delivered').click();
  await expect(toast(page)).toHaveText('Delivered');
});

test("a refresh keeps a half-edited code, whose save then warns of a colleague's change", async ({
  page,
  shop,
}) => {
  await shop.staff.post('/api/admin/codes', TEN_OFF);
  const code = (await openAdmin(page, 'codes')).getByRole('listitem');
  await code.locator('summary', { hasText: 'Edit' }).click();
  await code.getByLabel('Percent', { exact: true }).fill('15');
  const colleagues = { ...TEN_OFF, gives: { kind: 'percent', percent: 20 } };
  succeeded(await shop.staff.call('PUT', '/api/admin/codes/TEN-OFF', colleagues));
  await returnToTab(page);
  await expect(code).toContainText('20% off');

  await button(code, 'Save Code').click();
  await expect(code).toContainText('Someone else has changed this code');
  await button(code, 'Save Code').click();
  await expect(code).toContainText('15% off');
  await code.getByLabel('Percent', { exact: true }).fill('16');
  await button(code, 'Save Code').click();
  await expect(code).toContainText('16% off');
});

test("a half-typed quote keeps its revision, so its save warns of a colleague's offer", async ({
  page,
  shop,
}) => {
  const items = [{ productId: SAMPLE.tee, quantities: { M: 10 } }];
  await shop.shopper().post('/api/bulk-quote', { businessInfo: BUSINESS, items });
  const screen = await openAdmin(page, 'quotes/1001');
  await screen.getByLabel('Note to the buyer').fill('Half typ');
  const offer = { ...OFFER, shipBy: '2099-02-01', expiresOn: '2099-01-01' };
  succeeded(await shop.staff.call('PUT', '/api/admin/quotes/1001', offer));

  const reads = recordReads(page);
  await returnToTab(page);
  await goTo(page, 'Quotes');
  await expect(screen).toContainText('Sent');
  await page.goBack();
  await expect(screen.getByLabel('Note to the buyer')).toHaveValue('Half typ');
  expect(reads).not.toContain('quotes/1001');
  await button(screen, 'Send Quote').click();
  await expect(screen).toContainText('Saved since you began: revision 2');
});

test('offline, a refresh says that it failed and keeps the list and its typing', async ({
  page,
  context,
}) => {
  const screen = await openAdmin(page);
  const count = screen.getByLabel('Everyday Tee (Moss / M)');
  await count.fill('77');
  await context.setOffline(true);
  await goTo(page, 'Inventory');
  await expect(screen).toContainText('Failed to fetch products');
  await context.setOffline(false);
  await button(screen, 'Try Again').click();
  await expect(screen).not.toContainText('Failed to fetch products');
  await expect(count).toHaveValue('77');
});

test('more reviews are shown on request, and stay when a refresh fails', async ({ page, shop }) => {
  const { handle } = (await shop.staff.get('/api/admin/inventory'))[0];
  const reviews = Array.from({ length: 25 }, (_, n) => ({ ...OLD_REVIEW, handle, customerName: `Ana ${n}` }));
  succeeded(await shop.staff.post('/api/admin/reviews', { reviews, preview: false }));
  const screen = await openAdmin(page, 'inbox');
  const shown = screen.getByRole('listitem').filter({ hasText: 'Imported' });
  await expect(shown).toHaveCount(20);
  await button(screen, /more/i).click();
  await expect(shown).toHaveCount(25);
  await expect(button(screen, /more/i)).toBeHidden();

  await shown.last().getByText('Reply', { exact: true }).click();
  await shown.last().getByLabel('Your reply').fill('Thank you.');
  await button(shown.last(), 'Save Reply').click();
  await expect(shown.nth(24)).toContainText('Your reply: Thank you.');
  await breakRoute(page, '**/api/admin/reviews?*', 'GET');
  await returnToTab(page);
  await expect(screen).toContainText('Failed to fetch reviews');
  await expect(shown).toHaveCount(25);
});
