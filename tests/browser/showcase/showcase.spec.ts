import { button, expect, loseReply, SAMPLE, test, toast } from '../fixtures.ts';
import { link, openAdmin } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const PHONE = { width: 375, height: 667 };
const names = (page) => page.locator('.card__name');

test("a colleague's save of the same field is shown before it can be replaced", async ({ page, shop }) => {
  const screen = await openAdmin(page, 'look?tab=Home+page');
  await screen.getByLabel('Headline', { exact: true }).fill('Mine');
  await shop.staff.call('PUT', '/api/admin/showcase', {
    hero: { value: { headline: 'Theirs', text: 'More' } },
  });
  await button(screen, 'Save Look').click();
  await expect(screen).toContainText('Someone else has changed “Hero, headline”');
  await expect(screen.getByLabel('Words below it')).toHaveValue('More');
  await button(screen, 'Save Look').click();
  await expect(toast(page)).toContainText('Saved');
  expect((await shop.staff.get('/api/admin/showcase')).hero).toMatchObject({
    headline: 'Mine',
    text: 'More',
  });
});

test('categories and written pages have pages of their own, and old addresses reach them', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  for (const [old, heading] of [
    ['/collections/t-shirts', 'T-Shirts'],
    ['/collections/cold-mornings/', 'Cold Mornings'],
    ['/pages/faq', 'FAQ'],
    ['/pages/lookbook', 'Lookbook'],
  ]) {
    await page.goto(old);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page).toHaveTitle(`${heading} | Plain Sight`);
    await expectUsable(page);
  }
  expect(
    await page
      .locator('.prose img')
      .first()
      .evaluate((image) => image.currentSrc),
  ).toMatch(/_astro.*\.webp$/);
  for (const old of ['/collections/all/products/cafe-tee', '/products/Cafe-Tee']) {
    await page.goto(old);
    await expect(page).toHaveURL(`/product/${SAMPLE.cafeTee}`);
  }
  await page.goto('/search?q=beanie&type=product');
  await expect(names(page)).toHaveText(['Merino Beanie']);
  await page.goto('/cart');
  await expect(page.getByRole('dialog', { name: 'Shopping Bag' })).toBeVisible();
});

test('old reviews are imported, answered and paged, and stay text', async ({ page }) => {
  const rows = Array.from(
    { length: 12 },
    (_, index) => `<i>Title ${index}</i>;5;${index + 13}.01.2025;six-panel-cap;;`,
  );
  const file = [
    'title;rating;review_date;product_handle;body;reviewer_name',
    ...rows,
    'Lost;4;13.01.2025;gone;;',
    '',
  ].join('\n');
  const screen = await openAdmin(page, 'inbox');
  await screen
    .getByLabel('Import from Judge.me')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await expect(screen).toContainText('12 new reviews, 0 here already, 1 left out');
  await loseReply(page, '**/admin/reviews');
  await button(screen, 'Import 12 Reviews').click();
  await expect(screen).toContainText('Imported 12 reviews');
  await screen.getByText('Reply', { exact: true }).first().click();
  await screen.getByLabel('Your reply').first().fill('<script>Thanks</script>');
  await button(screen, 'Save Reply').click();
  await expect(toast(page)).toContainText('Reply saved');

  await page.goto(`/product/${SAMPLE.cap}#reviews`);
  await expect(page.locator('.review')).toHaveCount(10);
  await expect(page.locator('.review').first()).toContainText(
    /<i>Title 11<\/i>.*Imported.*<script>Thanks<\/script>.*January 24, 2025/,
  );
  await button(page, 'Show More').click();
  await expect(page.locator('.review')).toHaveCount(12);
  await expect(button(page, 'Show More')).toBeHidden();
  await expectUsable(page);
});

test('on a phone the sizes show wherever Add does, checkout is one tap on, and it gives a day', async ({
  page,
}) => {
  await page.goto(`/product/${SAMPLE.hoodie}`);
  await expect(button(page, 'Menu')).toBeHidden();
  await page.setViewportSize(PHONE);
  await expect(page.getByRole('radio', { name: 'L', exact: true })).toBeInViewport({ ratio: 1 });
  const add = button(page.locator('.product'), 'Add to Bag');
  await expect(add).toBeInViewport({ ratio: 1 });

  await button(page, 'Menu').click();
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect(menu.getByRole('link').first()).toHaveText('All Products');
  await expect(link(menu, 'Your Orders')).toBeVisible();
  await page.keyboard.press('Escape');

  await add.click();
  await link(toast(page), 'Checkout').click();
  await expect(page.getByText(/^It should arrive by \w+ \d+, \d{4}\.$/)).toBeVisible();
});
