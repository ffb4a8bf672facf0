import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { startShop } from '../support/running-shop.ts';

test('a new name and contact details in shop.json replace the old ones in every page and mail, and what is turned off leaves no trace', async () => {
  const { folder, remove } = scratchProject();
  onTestFinished(remove);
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
    bulk: undefined,
    logoDemo: false,
    shipping: { flatRate: '6.00', handlingDays: { min: 1, max: 2 }, deliveryDays: 5 },
  }));
  edit('products.json', ({ products }) => ({
    products: products.map((product) => ({ ...product, isFeatured: false })),
  }));

  const shop = await startShop(folder);
  onTestFinished(() => shop.stop());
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

  const words = globSync(join(folder, '.data/builds/*/site/**/*.{html,xml}')).map((file) =>
    readFileSync(file, 'utf8').replace(/<(style|script)\b.*?<\/\1>|<astro-island.*?>/gs, ''),
  );
  const turnedOff = /bulk|wholesale|logo-demo|tel:|or call|free shipping|undefined/i;
  expect(words.flatMap((text) => turnedOff.exec(text)?.[0] ?? [])).toEqual([]);
  for (const path of ['/bulk-orders', '/logo-demo'])
    expect((await shopper.call('GET', path)).status).toBe(404);
});

test("a page that has one of the shop's own addresses fails the build with a sentence", async () => {
  const { folder, remove } = scratchProject('tests/releases/1/content');
  onTestFinished(remove);
  writeFileSync(join(folder, 'content/pages/Checkout.md'), 'Hello');
  await expect(startShop(folder)).rejects.toThrow(
    'content/pages/Checkout.md would be the page /checkout, but the shop has that address already.',
  );
});
