import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { samplePath, SAMPLES_DIR } from '../../../tools/catalogue/samples.ts';
import { scratchProject } from '../../../tools/sandbox/scratch.ts';
import { shopifyCsv } from '../../support/product-files.ts';
import { startShop } from '../../support/running-shop.ts';
import {
  button,
  completePurchase,
  expect,
  fillBag,
  fillCheckout,
  loseReply,
  test,
  toast,
} from '../fixtures.ts';
import { importProducts } from '../product-import.ts';
import { goTo, link, openAdmin, publish } from '../staff.ts';
import { expectUsable } from '../usable.ts';

const MADE_UP = shopifyCsv([
  {
    handle: 'wool-cap',
    title: 'Wool Cap',
    price: '24.00',
    quantity: '5',
    picture: 'https://cdn.example.com/cap.jpg',
  },
]);
const PRODUCTS = SAMPLES_DIR ? readFileSync(samplePath('shopify-apparel.csv')) : Buffer.from(MADE_UP);
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20" onload="alert(1)"><script>alert(1)</script><rect width="90" height="20"/></svg>';
const SAMPLE_WORDS =
  /plain ?sight|less flash|bozeman, montana|555-0142|example st\b|streetwear|hoodie|24 hours|\bPS-\d|>PS</gi;

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values))
    await scope.getByLabel(label, { exact: true }).fill(value);
}

/** Each page that the sitemap lists, and those that it leaves out, by path. */
async function pagesOf(shop) {
  const listed = (await shop.shopper().get('/sitemap-0.xml')).match(/(?<=<loc>http:\/\/[^/<]+)[^<]*/g);
  const paths = [
    ...listed.map((path) => path.replace(/^[^/]*/, '') || '/'),
    '/checkout',
    '/account',
    '/admin',
    ...globSync('*.md', { cwd: 'docs/guides' }).map((file) => `/admin/guides/${file.replace('.md', '')}`),
    '/404',
  ];
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await shop.shopper().get(path)])),
  );
}

const wordsOf = (html) => html.replace(/<(style|script)\b.*?<\/\1>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

test('an owner moves in, rebrands and sells with only the admin, and its download builds the same shop', async ({
  page,
  shop,
}) => {
  test.setTimeout(300_000);
  page.on('dialog', ({ message }) => expect(message()).toBe('no dialog at all'));
  const screen = await openAdmin(page, 'move-in');
  const tab = async (name) => (await screen.getByRole('tab', { name }).click(), screen.getByRole('tabpanel'));
  async function save(name) {
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await button(screen, name).click();
    expect(await (await saved).json()).not.toHaveProperty('code');
  }
  await importProducts(screen, { name: 'products.csv', mimeType: 'text/csv', buffer: PRODUCTS });
  const redirects = Buffer.from('Redirect from,Redirect to\n/blogs/news,/stockists\n/checkout,/\n');
  await screen
    .getByLabel('Import Redirects')
    .setInputFiles({ name: 'r.csv', mimeType: 'text/csv', buffer: redirects });
  await expect(screen).toContainText('would hide a real page');
  await save('Import 1 Redirect');
  await expectUsable(page);

  await goTo(page, 'Settings');
  let form = await tab('Details');
  await fill(form, {
    Name: 'Low Tide',
    Tagline: 'Salt first',
    Initials: 'LT',
    'E-mail address': 'post@example.org',
    'Phone, if any': '',
    Location: 'Portland, Maine',
    "Letters before an order's number": 'lt',
    'Another network': 'YouTube',
  });
  await button(form, 'Add').click();
  await fill(form, { YouTube: 'https://youtube.example/@lowtide' });
  for (const name of ['Instagram', 'Twitter', 'Facebook', 'TikTok'])
    await button(form, `Remove ${name}`).click();
  await button(form, 'Save Details').click();
  await expect(form.getByLabel('Letters before')).toHaveAccessibleDescription(/capital letters/);
  await form.getByLabel('Letters before').fill('LT');
  await loseReply(page, '**/admin/settings');
  await button(form, 'Save Details').dblclick();
  await expect(toast(page)).toContainText('Saved');
  form = await tab('Shipping');
  await fill(form.getByRole('group', { name: 'Standard' }), { 'Price, $': '7.25', 'Free over, $': '' });
  await button(form, 'Remove Local pick-up').click();
  await expectUsable(page);
  await save('Save Shipping');
  await fill(await tab('Returns'), {
    'Days to return': '45',
    'Returns address': '1 Quay St, Portland, ME 04101',
  });
  await save('Save Returns');

  await goTo(page, 'Look');
  await screen
    .getByLabel('Logo', { exact: true })
    .setInputFiles({ name: 'l.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await expect(screen.frameLocator('iframe').getByAltText('Low Tide')).toBeVisible();
  await button(screen, 'Light').click();
  await fill(screen, { Accent: '#ffee00' });
  await expect(screen).toContainText('too low');
  await fill(screen, { Accent: '#0b5563' });
  await expectUsable(page);
  for (const field of await (await tab('Words')).getByRole('textbox').all()) await field.clear();
  await save('Save Look');

  await goTo(page, 'Pages');
  await link(screen, 'Lookbook').click();
  await screen.getByText('Delete this page').click();
  await save('Delete Page');
  const text = screen.getByRole('textbox', { name: 'Text', exact: true });
  await link(screen, 'About').click();
  await fill(screen, { 'What search engines say of it': '', 'Our mission': '' });
  await text.fill('We print by the sea.');
  await save('Save Page');
  await goTo(page, 'Pages');
  await link(screen, 'New Page').click();
  await fill(screen, { Title: 'Stockists' });
  await text.fill('<script>alert(1)</script> Returns: {{returns.days}} days.');
  await screen.getByLabel('In the menu').check();
  await expect(screen.getByRole('region', { name: 'Preview' })).toContainText('</script> Returns: 45 days.');
  await expectUsable(page);
  await save('Save Page');

  // Until it is published, the pages and the checkout both have the old settings.
  await goTo(page, 'Changes');
  await expect(screen).toContainText(/Shipping, flat rate: 5.99 → 7.25.*Page “Stockists” added/s);
  await expectUsable(page);
  const { rows } = await shop.staff.get('/api/admin/products');
  const { id: productId, variants } = rows.find(
    ({ entry, units }) => !entry.hidden && entry.price < 4500 && entry.variants.length === 1 && units > 0,
  ).entry;
  const { sku } = variants[0];
  await fillBag(page, { productId, sku });
  const shipping = async () =>
    (await (await page.request.post('/api/checkout', { data: {} })).json()).totals.shipping;
  expect([await shipping(), wordsOf(await shop.shopper().get('/faq'))]).toEqual([
    599,
    expect.stringMatching(/\$5\.99.*30 days/),
  ]);

  await publish(page);
  await expect(screen).toContainText('Shoppers see the latest');
  const downloaded = page.waitForEvent('download');
  await button(screen, 'Download the Shop').click();
  const zip = unzipSync(readFileSync(await (await downloaded).path()));
  await goTo(page, 'Today');
  await expect(screen).toContainText('10 of 11 done');

  const pages = await pagesOf(shop);
  expect([await shipping(), wordsOf(pages['/faq'])]).toEqual([
    725,
    expect.stringMatching(/\$7\.25.*45 days/),
  ]);
  await page.goto('/blogs/news');
  await expect(page.getByRole('main')).toContainText('<script>alert(1)</script> Returns: 45 days.');
  await page.goto('/checkout');
  await fillCheckout(page);
  await completePurchase(page);
  await expect(page.getByRole('main')).toContainText(/LT-100001.*\$7\.25/s);
  await expectUsable(page);
  await expect.poll(async () => (await shop.state()).mail.length).toBe(2);
  const { mail } = await shop.state();
  const owners = PRODUCTS.toString().toLowerCase();
  const leftOver = Object.entries({ ...pages, mail: JSON.stringify(mail) }).flatMap(([path, html]) =>
    (html.match(SAMPLE_WORDS) ?? [])
      .filter((word) => !owners.includes(word.toLowerCase()))
      .map((word) => `${path}: ${word}`),
  );
  expect(leftOver).toEqual([]);

  const folder = mkdtempSync(join(tmpdir(), 'download-'));
  for (const [path, bytes] of Object.entries(zip).filter(([name]) => !name.endsWith('/'))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const project = scratchProject(join(folder, 'content'));
  const fresh = await startShop(project.folder);
  try {
    const shown = (all) =>
      Object.entries(all).map(([path, html]) => [path, wordsOf(html), html.match(/<img/g)?.length]);
    expect(shown(await pagesOf(fresh))).toEqual(shown(pages));
    expect(globSync('.data/builds/*/site/brand/logo.png', { cwd: project.folder })).toHaveLength(1);
  } finally {
    await fresh.stop();
    project.remove();
    rmSync(folder, { recursive: true });
  }
});

test('a build that fails changes neither the pages nor the checkout, and the owner is told why', async ({
  page,
  shop,
}) => {
  const { settings } = await shop.staff.get('/api/admin/settings');
  const lost = {
    ...settings,
    logo: `upload:${'0'.repeat(32)}`,
    shipping: { ...settings.shipping, flatRate: '9.00' },
  };
  await shop.staff.call('PUT', '/api/admin/settings', { settings: lost });
  await openAdmin(page, 'changes');
  await button(page, 'Publish Now').click();
  await expect(page.locator('.publish')).toContainText(
    /Publishing failed.*The logo that was uploaded is lost/,
    { timeout: 90_000 },
  );
  await expectUsable(page);
  expect(await shop.shopper().get('/faq')).toContain('$5.99');
  expect((await shop.shopper().buy(21)).totals.shipping).toBe(599);
});
