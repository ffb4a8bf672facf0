import { BUDGETS, PAGES, scriptWithBagOpen, weighAtRest } from '../../tools/bench/weights.ts';
import { expect, openBag, test } from './fixtures.ts';

test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 });

for (const [name, path] of Object.entries(PAGES)) {
  test(`the ${name} page stays within its byte budgets`, async ({ page }) => {
    const atRest = await weighAtRest(page, path);
    expect(atRest.script).toBeGreaterThan(0);
    expect(atRest.script).toBeLessThanOrEqual(BUDGETS.scriptAtRest);
    if (path === PAGES.product) expect(atRest.page).toBeLessThanOrEqual(BUDGETS.productPage);
    expect(await scriptWithBagOpen(page, path)).toBeLessThanOrEqual(BUDGETS.scriptWithBag);
  });
}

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
  await expect.poll(() => fetched).toContain(PAGES.catalogue);
});
