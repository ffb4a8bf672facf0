import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESTORE_PREFIX } from '../../src/protocol.ts';
import { badge, button, completePurchase, expect, fillCheckout, SAMPLE, test, toast } from './fixtures.ts';
import { OPTIONS } from './shared-build.ts';
import { openAdmin } from './staff.ts';
import { expectUsable } from './usable.ts';

async function addAndBuy(page) {
  await page.goto(`/product/${SAMPLE.tee}`);
  await button(page.locator('.product'), 'Add to Bag').click();
  await expect(toast(page)).toContainText('Added');
  await page.goto('/checkout');
  await fillCheckout(page);
  await completePurchase(page);
}

const isCount = (request) => request.url().endsWith('/api/visits');

test('a visit from a tagged link wanders, comes back later and buys, and its campaign gets the order', async ({
  page,
  context,
}) => {
  const first = await context.newPage();
  await Promise.all([
    first.waitForRequest(isCount),
    first.goto('/?utm_source=instagram&utm_campaign=drop12'),
  ]);
  await first.getByRole('link', { name: 'SHOP NOW' }).click();
  await first.locator('.card__link').first().click();
  await first.close();

  await addAndBuy(page);
  const screen = await openAdmin(page, 'reports');
  const row = screen.getByRole('row', { name: 'instagram / drop12' });
  await expect(row.locator('td, th')).toHaveText([/drop12/, /^\$[1-9]/, '1', /[12]/, '1', '1', '$0.00']);
  await screen.getByText('Make a link for a post').click();
  await screen.getByLabel('Campaign', { exact: true }).fill('Drop 13');
  await expect(screen.getByLabel('The link')).toHaveValue(/utm_source=instagram.*utm_campaign=drop\+13$/);
  await expectUsable(page);

  const counts = [];
  page.on('request', (request) => isCount(request) && counts.push(request));
  await page.goto('/?utm_source=staff', { waitUntil: 'networkidle' });
  expect(counts).toEqual([]);
});

test('with nothing connected, a page calls no other host, and counts its visit after the largest paint', async ({
  page,
  shop,
}) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await Promise.all([page.waitForResponse(isCount), page.goto(`/product/${SAMPLE.tee}?utm_source=mail`)]);
  const wasLoadedFirst = await page.waitForFunction(() => {
    const [count] = performance.getEntriesByName(`${location.origin}/api/visits`);
    const picture = performance.getEntriesByName(document.querySelector('.gallery img').currentSrc)[0];
    return count && [picture.responseEnd <= count.startTime];
  });
  expect(await wasLoadedFirst.jsonValue()).toEqual([true]);
  for (const path of ['/', '/products', '/privacy-policy'])
    await page.goto(path, { waitUntil: 'networkidle' });
  expect([...origins]).toEqual([shop.url]);
});

test('the admin and an order that is opened from mail are no visit, and bring no source', async ({
  page,
}) => {
  const counts = [];
  page.on('request', (request) => isCount(request) && counts.push(request));
  for (const path of ['/admin', '/order-confirmation'])
    await page.goto(path, { referer: 'https://mail.google.com/', waitUntil: 'networkidle' });
  expect([counts, await page.evaluate(() => localStorage.arrival)]).toEqual([[], undefined]);
});

test("a reminder's link fills the bag on another device, however often it is opened", async ({
  page,
  shop,
}) => {
  const { variants } = await shop.shopper().get(`/api/products/${SAMPLE.tee}`);
  const lines = encodeURIComponent(JSON.stringify([[SAMPLE.tee, variants[1].sku, 2]]));
  for (const path of ['/', '/products']) {
    await page.goto(`${path}?utm_source=reminder${RESTORE_PREFIX}${lines}`);
    await expect(page.getByRole('dialog', { name: 'Shopping Bag' }).getByRole('listitem')).toHaveCount(1);
    await expect(badge(page)).toHaveText('2');
  }
});

/** In place of each network's script, one that hands its queue of calls to the test, now and later. */
const STAND_INS = {
  'https://connect.facebook.net/**': `fbq.callMethod = (...call) => heard('meta', call); fbq.queue.forEach((call) => heard('meta', call))`,
  'https://analytics.tiktok.com/**': `ttq.track = (...call) => heard('tiktok', call); ttq.forEach((call) => heard('tiktok', call))`,
  'https://www.googletagmanager.com/**': `dataLayer.push = (call) => heard('google', [...call]); dataLayer.forEach(dataLayer.push)`,
};

const connected = test.extend({
  hasOptions: true,
  /** Every call that the stand-ins have heard, as text. */
  async heard({ context }, use) {
    const heard = [];
    await context.exposeFunction('heard', (network, call) =>
      heard.push(`${network} ${JSON.stringify(call)}`),
    );
    for (const [url, body] of Object.entries(STAND_INS))
      await context.route(url, (route) => route.fulfill({ contentType: 'text/javascript', body }));
    await use(heard);
  },
});

connected(
  'each network hears of a purchase once, even after a reload, and of nobody who has not agreed',
  async ({ page, heard, shop }) => {
    const networksOf = (event) =>
      heard
        .filter((call) => event.test(call))
        .map((call) => call.split(' ')[0])
        .sort();
    const ALL = ['google', 'meta', 'tiktok'];
    await page.goto(`/product/${SAMPLE.tee}`);
    await expect.poll(() => networksOf(/ViewContent|view_item/)).toEqual(ALL);
    await button(page.locator('.product'), 'Add to Bag').click();
    await expect.poll(() => networksOf(/AddToCart|add_to_cart/)).toEqual(ALL);
    await page.goto('/checkout');
    await expect.poll(() => networksOf(/InitiateCheckout|begin_checkout/)).toEqual(ALL);
    await fillCheckout(page);
    await completePurchase(page);
    await expect.poll(() => networksOf(/"purchase"/i)).toEqual(ALL);
    await page.reload({ waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { name: 'Order confirmed' })).toBeVisible();
    expect(networksOf(/"purchase"/i)).toEqual(ALL);
    expect(heard.join()).not.toMatch(/@|Main St/);

    async function expectSilence(path) {
      await page.goto('about:blank');
      heard.length = 0;
      await page.goto(path, { waitUntil: 'networkidle' });
      expect(heard, path).toEqual([]);
    }
    const [{ text }] = (await shop.state()).mail.filter((mail) => mail.text.includes('/order-confirmation'));
    await expectSilence(/http\S+order-confirmation\S+/.exec(text)[0]);
    await expectSilence('/?early=abc.1');

    const optOut = page.getByLabel('Do not share my visits');
    await page.goto('/privacy-policy');
    await expect(page.getByRole('main')).toContainText('Meta, TikTok, and Google Analytics');
    await optOut.check();
    await expectSilence('/');
    await page.goto('/privacy-policy');
    await optOut.uncheck();

    await openAdmin(page);
    await expectSilence('/');
    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(() => (navigator.globalPrivacyControl = true));
    await expectSilence('/');
  },
);

connected("the webhook's secret is in no file of the site", async ({ build }) => {
  const files = globSync(join(build, 'site/**/*.{html,js,json}'));
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => readFileSync(file, 'utf8').includes(OPTIONS.webhook.secret))).toEqual([]);
});
