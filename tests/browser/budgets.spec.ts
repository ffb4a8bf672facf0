import { toLocalDateTime, MINUTE } from '../../src/domain/dates.ts';
import { tradeSinceBuild } from '../../tools/bench/pages/trading.ts';
import { BUDGETS, PAGES, scriptWithBagOpen, weighAtRest } from '../../tools/bench/pages/weights.ts';
import { ADMIN_PASSWORD } from '../support/customer.ts';
import { expect, openBag, SAMPLE, test, toast } from './fixtures.ts';

test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

test('in a shop that has traded since its build, every page is current and within its byte budgets', async ({
  page,
  shop,
}) => {
  await tradeSinceBuild(shop.url, ADMIN_PASSWORD);
  const session = await page.context().newCDPSession(page);
  // Without the folded waitlist, which is not painted: opening it wakes React.
  const shown = () =>
    page
      .locator('[data-product]')
      .evaluateAll((all) =>
        all.map((each) =>
          each.textContent.replace(each.querySelector('details:not([open]) > div')?.textContent ?? '', ''),
        ),
      );

  for (const path of [...Object.values(PAGES), '/lookbook']) {
    await session.send('Network.clearBrowserCache');
    const atRest = await weighAtRest(page, path);
    expect(atRest.html, path).toBeLessThanOrEqual(BUDGETS.html);
    expect(atRest.script, path).toBeGreaterThan(0);
    expect(atRest.script, path).toBeLessThanOrEqual(BUDGETS.scriptAtRest);
    if (path.startsWith('/product/')) expect(atRest.page, path).toBeLessThanOrEqual(BUDGETS.productPage);
    if (path === PAGES.product) await expect(page.locator('.product .price')).toHaveText('$99.00');

    // React takes over what was painted, with no complaint and no change.
    const painted = await shown();
    await page
      .locator('main astro-island')
      .evaluateAll((all) => all.forEach((each) => each.dispatchEvent(new Event('wake'))));
    await expect(page.locator('main astro-island[ssr]')).toHaveCount(0);
    expect(await shown(), path).toEqual(painted);
  }
  expect(await scriptWithBagOpen(page, PAGES.product)).toBeLessThanOrEqual(BUDGETS.scriptWithBag);
});

test("no shopper's island loads the admin's code, and the checkout and the admin need few files", async ({
  shop,
}) => {
  const islands = Object.entries(await shop.shopper().get('/islands.json')).map(([url, imports]) => ({
    name: url.match(/_astro\/(\w+)/)[1],
    imports,
  }));
  const withAdminCode = islands.filter(({ imports }) => imports.some((url) => url.includes('/admin-parts.')));
  expect(withAdminCode.map(({ name }) => name)).toEqual(['Admin']);
  for (const wanted of ['Checkout', 'PaymentSuccess', 'Admin'])
    expect(islands.find(({ name }) => name === wanted).imports.length, wanted).toBeLessThanOrEqual(9);
});

test("pictures that a product's page put off are there when a shopper reaches them", async ({ page }) => {
  await page.goto(PAGES['product in a size and colour']);
  const shown = (picture) =>
    picture.evaluate((img) => (img.checkVisibility() && img.naturalWidth > 0 ? img.currentSrc : ''));
  await expect.poll(() => shown(page.locator('.gallery .picture').last())).toContain('moss-back');
  await page.getByRole('heading', { name: 'You may also like' }).scrollIntoViewIfNeeded();
  await expect.poll(() => shown(page.locator('.card .picture').first())).toContain('front');
});

test('a countdown ticks and ends with React asleep, and what was painted can be bought', async ({
  page,
  shop,
}) => {
  const opensAt = Math.ceil(Date.now() / MINUTE + 60) * MINUTE;
  const release = (releaseAt) =>
    shop.staff.post('/api/admin/drops', { productIds: [SAMPLE.hoodie], releaseAt });
  await release(toLocalDateTime(opensAt, 'America/Denver'));
  await page.clock.install();
  await page.goto(PAGES['product in a size and colour']);
  await expect(page.locator('.product').getByRole('timer')).toHaveText(/^Drops in 0[01]:/);
  await release(null);
  await page.clock.fastForward(62 * MINUTE);
  await expect(page.locator('.product__add')).toContainText('Moss / LAdd to Bag');
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);

  await page.locator('.product__add button').click();
  await expect(toast(page)).toContainText('(Moss / L)');
});

test('once a page has been idle, the bag wakes without the network', async ({
  page,
  context,
  pageErrors,
}) => {
  await page.goto(PAGES.product, { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await expect((await openBag(page)).locator('astro-island')).not.toHaveAttribute('ssr');
  await expect.poll(() => pageErrors).toHaveLength(1);
  expect(pageErrors.pop()).toContain('The bag could not be loaded');
});

test('resting on a link fetches its page ahead of the click', async ({ page }) => {
  await page.goto(PAGES.home);
  const session = await page.context().newCDPSession(page);
  const fetched = [];
  session.on(
    'Preload.prefetchStatusUpdated',
    ({ prefetchUrl, status }) => status === 'Ready' && fetched.push(new URL(prefetchUrl).pathname),
  );
  await session.send('Preload.enable');
  await page.getByRole('link', { name: 'SHOP NOW' }).hover();
  await expect.poll(() => fetched).toContain('/products');
});
