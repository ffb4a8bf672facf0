// One shop and one story, because publishing is a build: staff make changes, publish once, and shoppers see them.
import sharp from 'sharp';
import { DAY, toLocalDateTime } from '../../src/domain/dates.ts';
import { openProduct } from '../support/staff-edits.ts';
import {
  button,
  completePurchase,
  expect,
  fillCheckout,
  loseReply,
  openBag,
  structuredData,
  test as base,
  toast,
} from './fixtures.ts';
import { goTo, link, openAdmin, publish } from './staff.ts';
import { expectUsable } from './usable.ts';

const COMMENT = 'Ends with </script><b>markup</b>';

let sharedShop;
let releaseAt;
const test = base.extend({
  shop: async ({ server, build }, use) => use((sharedShop ??= await server.open(build))),
});
test.describe.configure({ mode: 'serial' });
test.afterAll(() => void (sharedShop = undefined));

test('staff create a drop with a photo', async ({ page }) => {
  releaseAt = toLocalDateTime(Date.now() + 2 * DAY, 'America/Denver');
  const onItsSide = sharp({ create: { width: 3000, height: 2400, channels: 3, background: '#a33' } });
  const buffer = await onItsSide.withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await page.setViewportSize({ width: 320, height: 800 });
  const screen = await openAdmin(page, 'products');
  await link(screen, 'New Product').click();
  const fields = {
    Name: 'Night Scarf',
    Category: 'Accessories',
    Price: '60',
    'Release time': releaseAt,
    'Add sizes': 'M, S',
    'Add colors': 'Red',
    'Units of each new size and color': '3',
  };
  for (const [label, text] of Object.entries(fields))
    await screen.getByLabel(label, { exact: true }).fill(text);
  await screen.getByLabel('Add photos').setInputFiles({ name: 'scarf.jpg', mimeType: 'image/jpeg', buffer });
  await screen.getByLabel('Color of photo 1').selectOption('Red');
  await expect(screen.locator('.card')).toContainText(/Night Scarf\$60\.00.*Coming soon/);
  const uploaded = await page.request.get(await screen.getByAltText('photo 1').getAttribute('src'));
  expect(await sharp(await uploaded.body()).metadata()).toMatchObject({ width: 1600, height: 2000 });
  await expectUsable(page);
  await button(screen, 'Save Product').click();
  await expect(toast(page)).toContainText('Product saved');
});

test('staff change the announcement and the hero, and make a collection', async ({ page, shop }) => {
  const screen = await openAdmin(page, 'storefront');
  await screen.getByLabel('Announcement').fill('<b>Drop 12</b> is here');
  await screen.getByLabel('Its link').fill('/collections/drop-12');
  await expect(screen.locator('.announcement')).toHaveText('<b>Drop 12</b> is here');
  await loseReply(page, '**/admin/showcase');
  await button(screen, 'Save Announcement').dblclick();
  await expect(toast(page)).toContainText('Saved');

  await link(screen, 'Look').click();
  await screen.getByLabel('Headline', { exact: true }).fill('The twelfth');
  await screen.getByLabel("The button's link").fill('javascript:alert(1)');
  const buffer = await sharp({ create: { width: 900, height: 300, channels: 3, background: '#246' } })
    .jpeg()
    .toBuffer();
  await screen
    .getByLabel('Picture', { exact: true })
    .setInputFiles({ name: 'hero.jpg', mimeType: 'image/jpeg', buffer });
  await expect(screen.frameLocator('iframe').locator('.hero img')).toHaveAttribute('src', /uploads/);
  await button(screen, 'Save Look').click();
  await expect(screen).toContainText("The button's link must be a page of the shop");
  await screen.getByLabel("The button's link").fill('/lookbook');
  await button(screen, 'Save Look').click();
  await expect.poll(async () => (await shop.staff.get('/api/admin/showcase')).hero.href).toBe('/lookbook');
  await expectUsable(page);

  await goTo(page, 'Storefront');
  await link(screen, 'New Collection').click();
  await screen.getByLabel('Title').fill('Drop 12');
  for (const name of ['Daypack', 'Heavyweight Hoodie', 'Crew Socks']) {
    await screen.getByLabel('Find products to add').fill(name);
    await button(screen, `Add ${name}`).click();
  }
  await button(screen, 'Move Crew Socks up').click();
  await screen.getByLabel('In the menu').check();
  await button(screen, 'Save Collection').click();
  await expect(page).toHaveURL(/collections\/drop-12$/);
  await expectUsable(page);
});

test("a review arrives, and staff set its product's stock to 0 and publish", async ({ page, shop }) => {
  await shop
    .shopper()
    .post('/api/products/23/reviews', { customerName: 'Ana', rating: 5, title: 'Roomy', comment: COMMENT });
  const screen = await openAdmin(page);
  await screen.getByLabel('Search inventory').fill('canvas tote');
  const tote = screen.getByRole('form', { name: 'Canvas Tote' });
  await expect(tote).toContainText('In Stock');
  for (const field of await tote.getByRole('spinbutton').all()) await field.fill('-3');
  await button(tote, 'Save Changes').click();
  await expect(toast(page)).toHaveText('Inventory updated');
  await expect(tote).toContainText('Out of Stock');
  await publish(page);

  await screen.getByLabel('Search inventory').fill('');
  await screen.getByLabel('Low stock only').check();
  await expect(screen.getByRole('form', { name: /Canvas Tote|Varsity Hoodie/ })).toHaveCount(2);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the stock and the review are in the HTML and its structured data', async ({ page }) => {
    await page.goto('/product/23');
    await expect(button(page.locator('.product'), 'Out of Stock')).toBeDisabled();
    await expect(page.locator('#reviews')).toContainText(COMMENT);
    const [group, trail] = await structuredData(page);
    expect(group).toMatchObject({
      '@type': 'ProductGroup',
      aggregateRating: { ratingValue: 5 },
      review: [{ reviewBody: COMMENT }],
    });
    expect(JSON.stringify(group)).not.toContain('/InStock');
    expect(trail['@type']).toBe('BreadcrumbList');
  });

  test('the announcement, the hero and the collection are in the HTML', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('.hero')).toContainText('The twelfth');
    await expect(link(page, 'SHOP NOW')).toHaveAttribute('href', '/lookbook');
    const cover = await page.request.get(await page.locator('.hero img').getAttribute('src'), {
      maxRedirects: 0,
    });
    expect(await sharp(await cover.body()).metadata()).toMatchObject({
      format: 'webp',
      width: 720,
      height: 900,
    });
    await link(page, '<b>Drop 12</b> is here').click();
    await expect(page.locator('.card__name')).toHaveText(['Daypack', 'Crew Socks', 'Heavyweight Hoodie']);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/collections\/drop-12$/);
  });
});

test('a shopper is refused the drop before its release, and buys it after', async ({ page, shop }) => {
  const { staleAt } = await shop.shopper().get('/build.json');
  expect(toLocalDateTime(staleAt, 'America/Denver')).toBe(releaseAt);

  await page.clock.install({ time: Date.now() + 30 * DAY });
  await page.goto('/products');
  // It is the twenty-fifth product, so there is now a second page.
  await page.route('**/catalogue.json', (route) => route.abort(), { times: 1 });
  // By keyboard, because cards that come into view change height and can move the button during a click.
  await button(page, 'Load More Products').press('Enter');
  await expect(page.getByText('More products did not load.')).toBeInViewport();
  await button(page, 'Load More Products').press('Enter');
  await expect(page.locator('.card')).toHaveCount(25);
  await page.getByRole('link', { name: 'Tell me when it drops' }).click();
  const product = page.locator('.product');
  await expect(product.getByRole('timer')).toHaveText(/Drops in 1d 23:5\d:\d\d/);
  await expect(button(product, 'Coming soon')).toBeDisabled();
  await expectUsable(page);
  expect(
    (await page.request.get(await product.locator('.gallery img').getAttribute('src'))).headers()[
      'content-type'
    ],
  ).toBe('image/webp');
  const id = Number(page.url().match(/product\/(\d+)/)[1]);
  expect((await shop.shopper().add(id)).body.code).toBe('not_released');

  // The release is brought forward, rather than waited for. The open page follows by itself.
  await (
    await openProduct(shop.staff, id)
  )({ releaseAt: toLocalDateTime(Date.now(), 'America/Denver') });
  await page.clock.fastForward('00:31');
  await button(product, 'Add to Bag').click();
  await button(await openBag(page), 'Checkout').click();
  await fillCheckout(page);
  await completePurchase(page);
  await expect(page.getByRole('main')).toContainText('Night ScarfRed / S');
});
