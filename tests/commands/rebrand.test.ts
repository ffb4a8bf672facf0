import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { netlifyMatcher } from '../support/netlify-redirects.ts';
import { startShop } from '../support/running-shop.ts';

const CATEGORIES = { 1: 'Long Sleeves', 21: 'Hats & Caps' };

// These share one build, which is most of their time.
let folder;
let shop;

beforeAll(async () => {
  const project = scratchProject();
  ({ folder } = project);
  const edit = (name, change) => {
    const file = join(folder, 'content', name);
    const content = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...content, ...change(content) }));
  };
  const contact = { email: 'post@example.org', location: 'Portland, Maine' };
  edit('shop.json', () => ({
    name: 'Low Tide',
    monogram: 'LT',
    orderPrefix: 'LT',
    tagline: 'Salt first',
    social: {},
    contact,
    menuCategories: [...Object.values(CATEGORIES), 'Backpacks'],
    bulk: undefined,
    logoDemo: false,
    shipping: { flatRate: '6.00', handlingDays: { min: 0, max: 0 }, deliveryDays: 5 },
  }));
  edit('products.json', ({ products }) => ({
    products: products.map((product) => ({
      ...product,
      isFeatured: false,
      category: CATEGORIES[product.id] ?? product.category,
    })),
  }));
  writeFileSync(
    join(folder, 'content/pages/about.md'),
    '---\ntitle: About us\n---\n\nWe print by the sea.\n',
  );
  writeFileSync(
    join(folder, 'content/redirects.json'),
    JSON.stringify({ '/blogs/café': '/about', '/old?page=2': '/faq' }),
  );

  shop = await startShop(folder);
  return () => shop.stop().then(project.remove);
}, 120_000);

test('a new name and contact details in shop.json replace the old ones in every page and mail, and what is turned off leaves no trace', async () => {
  const shopper = shop.shopper();
  expect((await shopper.buy(21)).number).toMatch(/^LT-\d{6}$/);

  const pages = globSync(join(folder, '.data/builds/*/site/**/*.{html,js,svg,txt}')).map((file) =>
    readFileSync(file, 'utf8'),
  );
  const { mail } = await shop.state();
  const old = /plain ?sight|hello@example\.com|555-0142|Bozeman, Montana|Less flash|>PS</i;
  expect(
    [...pages, JSON.stringify(mail), await shopper.get('/api/feed.xml')].flatMap(
      (text) => old.exec(text)?.[0] ?? [],
    ),
  ).toEqual([]);
  expect(mail.map(({ from }) => from)).toEqual(Array(2).fill('Low Tide <post@example.org>'));
  expect(await shopper.get('/')).toMatch(/Low Tide.*New in.*Crew Socks/s);

  // The staff's guides describe every feature, whether or not it is on.
  const files = globSync(join(folder, '.data/builds/*/site/**/*.{html,xml}'));
  const shoppersFiles = files.filter((file) => !file.includes('/admin/guides/'));
  expect(shoppersFiles.length).toBeLessThan(files.length);
  const words = shoppersFiles.map((file) =>
    readFileSync(file, 'utf8').replace(/<(style|script)\b.*?<\/\1>|<astro-island.*?>/gs, ''),
  );
  const turnedOff = /bulk|wholesale|logo-demo|tel:|or call|free shipping|undefined/i;
  expect(words.flatMap((text) => turnedOff.exec(text)?.[0] ?? [])).toEqual([]);
  for (const path of ['/bulk-orders', '/logo-demo'])
    expect((await shopper.call('GET', path)).status).toBe(404);
});

test('an About page needs only a title and text, and a shop can ship on the same day', async () => {
  expect(await shop.shopper().get('/about')).toMatch(/About us.*We print by the sea/s);
  expect(await shop.shopper().get('/faq')).toContain('the same business day');
});

test("Netlify's own parser and matcher send the menu's links and Shopify's addresses to their pages", async () => {
  const match = await netlifyMatcher(globSync(join(folder, '.data/builds/*/site/_redirects'))[0]);
  const home = await shop.shopper().get('/');
  const menuLinks = new Set(home.match(/(?<=href=")\/products\?category=[^"]+/g));
  expect([...menuLinks].map(match)).toEqual(
    expect.arrayContaining(
      ['long-sleeves', 'hats-caps', 'backpacks'].map((name) => `200 /products/in/${name}.html`),
    ),
  );

  const expected = {
    '/products?category=Backpacks&utm_source=instagram': '200 /products/in/backpacks.html',
    '/products/cafe-tee': '301 /product/7',
    '/collections/tees/products/cafe-tee': '301 /product/7',
    '/products/gone': '404 /product-not-found.html',
    '/collections/bags/leather': '302 /collections/bags',
    '/discount/TEN': '302 /api/discount/TEN',
    '/discount/TEN/': '302 /api/discount/TEN',
    '/account/login': '301 /account',
    '/sitemap.xml': '301 /sitemap-index.xml',
    '/search?q=tee': '301 /products?search=tee',
    '/blogs/caf%C3%A9': '301 /about',
    '/old?page=2': '301 /faq',
    '/old?page=3': null,
  };
  expect(Object.fromEntries(Object.keys(expected).map((address) => [address, match(address)]))).toEqual(
    expected,
  );
});

test("a page that has one of the shop's own addresses fails the build with a sentence", async () => {
  const { folder, remove } = scratchProject('tests/releases/1/content');
  onTestFinished(remove);
  writeFileSync(join(folder, 'content/pages/Checkout.md'), 'Hello');
  await expect(startShop(folder)).rejects.toThrow(
    'content/pages/Checkout.md would be the page /checkout, but the shop has that address already.',
  );
});
