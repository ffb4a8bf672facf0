import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadProducts } from '../../src/catalogue/load.ts';
import { toCatalogueFile } from '../../src/domain/catalogue/catalogue-file.ts';
import { redirectsFile } from '../../src/domain/publishing/redirects.ts';
import { previewStockFile } from '../../src/spreadsheets/stock/preview.ts';
import { openTestShop } from '../../tests/support/test-shop.ts';
import { firstMatch, parseRules } from '../sandbox/site/redirect-rules.ts';
import { notesOn, productIn, shopWith } from '../../tests/support/product-files.ts';
import { importProducts } from './import.ts';
import { samplePath, SAMPLES_DIR } from './samples.ts';
import { totalsOfCatalogue } from '../../src/spreadsheets/products/totals.ts';

const importSample = (name: string, shop = shopWith([])) =>
  importProducts(readFileSync(samplePath(name)), shop, { replace: true });

describe.skipIf(!SAMPLES_DIR)('real exports', () => {
  test.each([
    ['shopify-apparel.csv', { products: 25, variants: 96, units: 458, onSale: 2 }],
    ['shopify-fashion.csv', { products: 997, variants: 3684, units: 3176, onSale: 8 }],
    ['shopify-2023-products-export.csv', { products: 27, variants: 95, units: 43, onSale: 0 }],
    ['shopify-new-columns-template.csv', { products: 2, variants: 15, units: 513, onSale: 2 }],
  ])('%s comes in whole, and changes nothing the second time', (name, totals) => {
    const first = importSample(name);
    expect(first.fileTotals).toEqual(totals);
    expect(totalsOfCatalogue(first.catalogue.products)).toEqual(totals);
    for (const { description } of first.catalogue.products)
      expect(description).not.toMatch(/&#?\w+;|<\/|[{}]/);

    const second = importSample(name, first);
    expect(second.catalogue).toEqual(first.catalogue);
    expect(notesOn(second, 'changed')).toEqual([]);
  });

  test("WooCommerce's sample comes in whole, and changes nothing the second time", () => {
    const first = importSample('woocommerce-sample-products.csv');
    expect(first.fileTotals).toEqual({ products: 18, variants: 21, units: 0, onSale: 7 });
    expect(notesOn(first, 'hidden')).toHaveLength(5);
    expect(new Set(notesOn(first, 'uncounted')).size).toBe(18);
    expect(importSample('woocommerce-sample-products.csv', first).catalogue).toEqual(first.catalogue);
  });

  test("every row of a Shopify inventory file finds its variant in that shop's products", () => {
    const products = importSample('shopify-2023-products-export.csv').catalogue.products.map((product) => ({
      ...product,
      variants: product.variants.map((variant) => ({
        ...variant,
        shelf: variant.stock,
        held: 0,
        spare: null,
      })),
    }));
    const file = readFileSync(samplePath('shopify-2023-inventory-export.csv'));
    expect(previewStockFile(file, products)).toMatchObject({
      file: { variants: 67, units: 7021 },
      leftOut: [],
    });
  });

  test('the apparel shop has its prices and its stock by size and colour', () => {
    const shop = importSample('shopify-apparel.csv');
    const coat = productIn(shop, 'foraker-canvas-coat');

    expect(coat).toMatchObject({ price: 21800, salePrice: 18800 });
    expect(coat.variants.filter(({ size }) => size === 'XL')).toMatchObject([
      { color: 'Harvest', stock: 6 },
      { color: 'Navy', stock: 0 },
    ]);
    expect(productIn(shop, 'ayers-chambray')).toMatchObject({
      price: 9800,
      variants: [{ size: 'S' }, {}, {}, { size: 'XL', price: 10_200 }],
    });
    expect(shop.catalogue.products.filter(({ hidden }) => hidden)).toMatchObject([
      { handle: 'the-field-report-vol-2' },
    ]);
  });
});

test.skipIf(!SAMPLES_DIR)("the apparel shop's chambray shirt is charged by its size", async () => {
  const { catalogue } = importSample('shopify-apparel.csv');
  const t = await openTestShop({ products: loadProducts(toCatalogueFile(catalogue), {}) });
  const { id } = catalogue.products.find(({ handle }) => handle === 'ayers-chambray');
  for (const size of ['S', 'XL']) await t.shopper().buy(id, { size });
  expect((await t.orders()).map(({ payment }) => payment.amount)).toEqual([9800, 10_200]);
});

test.skipIf(!SAMPLES_DIR)('each listed product of the fashion shop is one hop from its old addresses', () => {
  const products = importSample('shopify-fashion.csv').catalogue.products.filter(({ hidden }) => !hidden);
  const rules = parseRules(redirectsFile({ products, pages: [] }, new Map()));
  expect(products.length).toBeGreaterThan(900);
  const missed = products.filter(({ id, handle }) =>
    ['', '/collections/sale'].some(
      (start) =>
        firstMatch(rules, new URL(`https://shop.example${start}/products/${handle}`))?.to !==
        `/product/${id}`,
    ),
  );
  expect(missed).toEqual([]);
});

test.skipIf(!SAMPLES_DIR)('tags become collections, which a second import leaves in their order', () => {
  const withTags = (name, shop, tags) =>
    importProducts(readFileSync(samplePath(name)), shop, { replace: true, tags });
  const shop = withTags('shopify-apparel.csv', shopWith([]), true);
  const shirts = shop.catalogue.collections.find(({ slug }) => slug === 'shirts');
  expect(shirts.products).toContain('ayers-chambray');
  shirts.products.reverse();
  expect(withTags('shopify-apparel.csv', shop, true).catalogue).toEqual(shop.catalogue);
  expect(() => withTags('shopify-apparel.csv', shop, ['Nope'])).toThrow(
    'No product in the file has the tag "nope"',
  );
  expect(() => withTags('shopify-fashion.csv', shop, true)).toThrow(/has \d+ tags. Name those that you want/);
});
