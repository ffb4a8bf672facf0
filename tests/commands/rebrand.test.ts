import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchProject } from '../../tools/sandbox/scratch.ts';
import { startShop } from '../support/running-shop.ts';

test('a new name and contact details in shop.json replace the old ones in every page and mail', async () => {
  const { folder, remove } = scratchProject();
  onTestFinished(remove);
  const edit = (name, change) => {
    const file = join(folder, 'content', name);
    const content = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...content, ...change(content) }));
  };
  const contact = { email: 'post@example.org', phone: '(207) 555-0199', location: 'Portland, Maine' };
  edit('shop.json', () => ({
    name: 'Low Tide',
    monogram: 'LT',
    orderPrefix: 'LT',
    tagline: 'Salt first',
    social: {},
    contact,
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
  expect(await shopper.get('/')).toMatch(
    /Low Tide.*No featured products available.*Check back soon for new featured items\..*555-0199/s,
  );
});
