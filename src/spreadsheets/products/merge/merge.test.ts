import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  importRows,
  notesOn,
  productIn,
  shopWith,
  TEE,
  type SampleRow,
} from '../../../../tests/support/product-files.ts';

const TEE_IN_SHOP = {
  id: 4,
  handle: 'tee',
  name: 'Tee',
  description: 'Soft.',
  category: 'T-Shirts',
  price: '19.99',
  fabric: 'Cotton',
  care: 'Wash cold',
  origin: 'Made in USA',
  isFeatured: true,
  swatches: { Navy: '#000080' },
  images: [{ src: 'tee.jpg', color: 'Navy', view: 'front' as const }],
  variants: [{ sku: 'TEE-M', size: 'M', color: 'Navy', stock: 5 }],
};
const SHOP = shopWith([TEE_IN_SHOP]);
const CAP = { handle: 'cap', title: 'Cap', price: '30' };

function teeRow(color: string, size: string, fields: SampleRow = {}): SampleRow {
  return {
    ...TEE,
    option1Name: 'Color',
    option1Value: color,
    option2Name: 'Size',
    option2Value: size,
    ...fields,
  };
}

describe('a product that is already in the shop', () => {
  test.each([false, true])(
    'keeps its id, its SKUs and what the file cannot know (replace: %s)',
    (replace) => {
      const outcome = importRows([teeRow('Navy', 'M', { sku: 'OTHER', price: '25' })], SHOP, replace);
      expect(productIn(outcome)).toEqual({ ...productIn(SHOP), price: 2500 });
      expect(notesOn(outcome, 'changed')).toEqual(['tee: price $19.99 → $25.00']);
    },
  );

  test('keeps its SKU, photo and swatch when a colour is renamed', () => {
    expect(productIn(importRows([teeRow('Midnight', 'M', { sku: 'TEE-M' })], SHOP))).toMatchObject({
      swatches: { Midnight: '#000080' },
      images: [{ src: 'tee.jpg', color: 'Midnight', view: 'front' }],
      variants: [{ sku: 'TEE-M', color: 'Midnight', stock: 5 }],
    });
  });

  test('loses a colour that the file has dropped, with its photo, and says so', () => {
    const outcome = importRows([teeRow('Red', 'M')], SHOP);
    expect(productIn(outcome).images).toEqual([]);
    expect(notesOn(outcome, 'changed')).toEqual(['tee: pictures', 'tee: added Red M', 'tee: removed Navy M']);
    expect(outcome.retiredSkus).toEqual(['TEE-M']);
  });

  test("shows its own photos before the file's", () => {
    const picture = 'https://pictures.example/tee.jpg';
    const { images } = productIn(importRows([teeRow('Navy', 'M', { picture })], SHOP));
    expect(images.map(({ src }) => src)).toEqual(['tee.jpg', picture]);
  });

  test('keeps its variants when the file is only a price list', () => {
    expect(productIn(importRows([TEE], SHOP)).variants).toEqual(productIn(SHOP).variants);
  });

  test('stays hidden unless the file says that it is published', () => {
    const shop = shopWith([{ ...TEE_IN_SHOP, hidden: true }]);
    expect(productIn(importRows([TEE], shop)).hidden).toBe(true);
    expect(productIn(importRows([{ ...TEE, published: 'true' }], shop)).hidden).toBe(false);
  });
});

describe('stock', () => {
  test.each([
    [{ quantity: '2', tracker: 'shopify' }, 2, 2, false],
    [{ quantity: '2' }, 2, 2, false],
    [{ quantity: '-2', tracker: 'shopify' }, 0, 0, false],
    [{ quantity: '2', tracker: '' }, 2, 5, true],
    [{ quantity: '', tracker: 'shopify' }, 0, 5, true],
    [{}, 0, 5, true],
  ])('%o gives a new product %i, and leaves one that had 5 with %i', (fields, fresh, kept, needsCount) => {
    const rows = [teeRow('Navy', 'M', fields)];
    expect(productIn(importRows(rows)).variants[0]?.stock).toBe(fresh);
    expect(productIn(importRows(rows, SHOP)).variants[0]?.stock).toBe(kept);
    expect(notesOn(importRows(rows), 'uncounted').length > 0).toBe(needsCount);
  });
});

describe('categories', () => {
  const categoriesOf = (...types: string[]) =>
    importRows(types.map((type, index) => ({ ...TEE, handle: `tee-${index}`, type }))).catalogue.products.map(
      ({ category }) => category,
    );

  test("spellings merge onto the shop's own", () => {
    expect(categoriesOf('Tshirts', 't-shirt', 'HOODY', 'accessory', 'Back Packs')).toEqual([
      'T-Shirts',
      'T-Shirts',
      'Hoodies',
      'Accessories',
      'Backpacks',
    ]);
  });

  test('other spellings merge with each other, but caps are not capes', () => {
    const dresses = "Women's Dresses";
    expect(categoriesOf("women's dresses", 'Womens dress', 'Caps', 'Capes')).toEqual([
      dresses,
      dresses,
      'Caps',
      'Capes',
    ]);
  });

  test("a product without a type takes Shopify's category, or else Other", () => {
    expect(productIn(importRows([{ ...TEE, taxonomy: 'Clothing > T-Shirts' }])).category).toBe('T-Shirts');
    expect(categoriesOf('')).toEqual(['Other']);
  });
});

describe('ids and SKUs', () => {
  test('only --replace removes what the file lacks, and its id is retired', () => {
    expect(importRows([CAP], SHOP).catalogue).toMatchObject({
      retiredId: 0,
      products: [{ id: 4 }, { id: 5 }],
    });
    expect(importRows([CAP], SHOP, true).catalogue).toMatchObject({ retiredId: 4, products: [{ id: 5 }] });
  });

  test('a new id is above every id ever used', () => {
    expect(productIn(importRows([CAP], shopWith([TEE_IN_SHOP], 40)), 'cap').id).toBe(41);
  });

  test.each([
    ["'00123", '00123'],
    ['', 'P5'],
    ['WOOL CAP', 'P5'],
    ['tee-m', 'P5'],
  ])('a new product whose SKU in the file is "%s" gets %s', (sku, expected) => {
    expect(productIn(importRows([{ ...CAP, sku }], SHOP, true), 'cap').variants[0]?.sku).toBe(expected);
  });

  test('a SKU that the file repeats goes to neither variant', () => {
    const outcome = importRows([teeRow('Crème', 'S/M', { sku: 'T' }), teeRow('Creme', 'S M', { sku: 'T' })]);
    expect(productIn(outcome).variants.map(({ sku }) => sku)).toEqual(['P1-CREME-S-M', 'P1-CREME-S-M-2']);
  });

  test('over any run of imports, no id or SKU changes hands or returns, and a repeat changes nothing', () => {
    const row = fc.record({
      handle: fc.constantFrom('tee', 'cap', 'bag'),
      option1Value: fc.constantFrom('S', 'M', 'L'),
      sku: fc.constantFrom('', 'A', 'a', 'B', 'C', 'P1-S', 'P2-M'),
    });
    const file = fc.uniqueArray(row, { minLength: 1, selector: (r) => r.handle + r.option1Value });

    fc.assert(
      fc.property(fc.array(fc.tuple(file, fc.boolean()), { maxLength: 8 }), (imports) => {
        let shop = shopWith([]);
        const owners = new Map<string, string>();
        for (const [fields, replace] of imports) {
          const rows = fields.map((field) => ({ ...TEE, option1Name: 'Size', ...field }));
          shop = importRows(rows, shop, replace);
          expect(importRows(rows, shop, replace).catalogue).toEqual(shop.catalogue);

          const now = new Map(
            shop.catalogue.products.flatMap(({ id, handle, variants }) =>
              [`id ${id}`, ...variants.map(({ sku }) => sku.toUpperCase())].map((key) => [
                key,
                `${id} ${handle}`,
              ]),
            ),
          );
          for (const [key, owner] of now) expect(owners.get(key) ?? owner).toBe(owner);
          for (const key of [...owners.keys(), ...now.keys()]) owners.set(key, now.get(key) ?? 'retired');
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test('a sale in the file says so when dates in the catalogue still govern it', () => {
  const shop = shopWith([{ ...TEE_IN_SHOP, salePrice: '10.00', saleEndsAt: '2025-01-01T00:00' }]);
  const outcome = importRows([teeRow('Navy', 'M', { price: '25', compareAt: '30' })], shop);
  expect(notesOn(outcome, 'sale')).toContain('tee: only between the dates that the catalogue has for it');
});
