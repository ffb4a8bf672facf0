import { expect, test } from '../fixtures.ts';
import { link, openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

test("a screen's guide opens in a new tab, with its picture, and is kept from search engines", async ({
  page,
}) => {
  const screen = await openAdmin(page, 'inventory');
  const opened = page.context().waitForEvent('page');
  await link(screen, 'Guide').click();
  const guide = await opened;
  await expect(guide.getByRole('heading', { name: 'Count stock', exact: true })).toBeInViewport();
  await expect(guide.getByAltText('Inventory')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page).toHaveURL(/\/admin\/inventory$/);

  await guide.setViewportSize({ width: 375, height: 800 });
  await link(guide.getByRole('main'), 'publish').click();
  await expect(guide.getByRole('heading', { level: 1 })).toHaveText('Open the shop');
  await expectUsable(guide);
  await expect(guide.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  expect(await (await page.request.get('/sitemap-0.xml')).text()).not.toContain('/admin');
});
