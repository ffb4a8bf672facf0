import { stringify } from 'csv-stringify/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importText, notesOn, productIn } from '../../../../tests/support/product-files.ts';
import { COLUMNS } from './woocommerce-columns.ts';

const HEADERS = {
  ...COLUMNS,
  first: ['Attribute 1 name'],
  color: ['Attribute 1 value(s)'],
  second: ['Attribute 2 name'],
  size: ['Attribute 2 value(s)'],
};
const columns = Object.entries(HEADERS).map(([key, [header]]) => ({ key, header }));
const importRows = (rows, shop?) => importText(stringify(rows, { header: true, bom: true, columns }), shop);

const CAP = { id: '7', type: 'simple', sku: 'Cap', name: 'Cap', published: '1', inStock: '1', price: '20' };
const OPTIONS = { first: 'Colour', second: 'Size' };
const TEE = {
  ...OPTIONS,
  id: '8',
  type: 'variable',
  sku: 'tee',
  name: 'Tee',
  color: 'Red, Salt\\, Pepper',
  size: 'Large, Small',
};
const RED = { ...OPTIONS, type: 'variation', parent: 'tee', price: '30', color: 'Red', size: 'Small' };

test('a WooCommerce product keeps its sale, deepest category, paragraphs and pictures', () => {
  const shop = importRows([
    {
      ...CAP,
      salePrice: '16,50',
      stock: '4',
      featured: '1',
      categories: 'Sale, Clothing > Hats &amp; Caps',
      description: '<b>Wool.</b>\\n\\nSix panels.',
      pictures: 'https://example.com/a.jpg, https://example.com/b.jpg',
    },
  ]);
  expect(productIn(shop, 'cap')).toMatchObject({
    price: 2000,
    salePrice: 1650,
    isFeatured: true,
    hidden: false,
    category: 'Hats & Caps',
    description: 'Wool.\n\nSix panels.',
    images: [{ src: 'https://example.com/a.jpg' }, { src: 'https://example.com/b.jpg' }],
    variants: [{ sku: 'Cap', stock: 4 }],
  });
});

test('variations find their product by SKU or id, wherever they stand', () => {
  const shop = importRows([RED, CAP, TEE, { ...RED, parent: 'id:8', color: 'Salt\\, Pepper' }]);
  expect(productIn(shop).variants).toMatchObject([{ color: 'Red' }, { color: 'Salt, Pepper' }]);
});

test('a variation in any size comes in each size, and its count is divided, not multiplied', () => {
  const shop = importRows([TEE, { ...RED, size: '', stock: '5' }]);
  expect(productIn(shop).variants).toMatchObject([
    { size: 'Small', stock: 2 },
    { size: 'Large', stock: 3 },
  ]);
  expect(shop.fileTotals).toMatchObject({ variants: 1, units: 5 });
});

test('a variation in one size wins over one in any size, and one that is switched off is not sold', () => {
  const off = { ...RED, color: 'Salt\\, Pepper', published: '0' };
  const shop = importRows([TEE, { ...RED, size: '', stock: '5' }, { ...RED, stock: '1' }, off]);
  expect(productIn(shop).variants.map(({ stock }) => stock)).toEqual([1, 5]);
});

test("variations that draw on their product's count share it", () => {
  const shop = importRows([
    { ...TEE, stock: '4' },
    { ...RED, stock: 'parent' },
    { ...RED, size: 'Large', stock: 'parent' },
  ]);
  expect(productIn(shop).variants.map(({ stock }) => stock)).toEqual([2, 2]);
});

test('in stock with no count needs a count when new, and never sells out a product that has one', () => {
  expect(notesOn(importRows([CAP]), 'uncounted')).toHaveLength(1);
  const counted = importRows([{ ...CAP, stock: '9' }]);
  expect(productIn(importRows([CAP], counted), 'cap').variants[0].stock).toBe(9);
  expect(productIn(importRows([{ ...CAP, stock: "'-3" }], counted), 'cap').variants[0].stock).toBe(0);
});

test.each([
  { published: "'-1" },
  { published: '0' },
  { published: '-1.0' },
  { published: '0.0' },
  { visibility: 'hidden' },
  { type: 'simple, downloadable, virtual' },
  { type: 'external' },
  { type: 'grouped', price: '' },
])('a product with %o comes in hidden', (fields) => {
  expect(productIn(importRows([{ ...CAP, ...fields }]), 'cap').hidden).toBe(true);
});

test.each([
  [{ saleEnds: '2026-02-28 23:59:59' }, [null, null, null]],
  [{ saleEnds: '2/28/2026 23:59' }, [null, null, null]],
  [{ saleEnds: '25.03.2026' }, [1500, null, '2026-03-26T00:00']],
  [{ saleStarts: '2026-03-03 0:00:00' }, [1500, '2026-03-03T00:00', null]],
  [{ saleStarts: '2026-03-01', saleEnds: '2026-03-09' }, [1500, '2026-03-01T00:00', '2026-03-10T00:00']],
])('on March 2, a sale with %o is imported as %o', (dates, sale) => {
  vi.setSystemTime('2026-03-02T18:00:00Z');
  onTestFinished(() => void vi.useRealTimers());
  const shop = importRows([{ ...CAP, salePrice: '15', ...dates }]);
  const { salePrice, saleStartsAt, saleEndsAt } = productIn(shop, 'cap');
  expect([salePrice, saleStartsAt, saleEndsAt]).toEqual(sale);
  expect(notesOn(shop, 'sale')).toHaveLength(salePrice ? 0 : 1);
});

test.each([
  [[RED], 'Row 2, column "Parent": "tee" names no product'],
  [[CAP, CAP], 'is the same product as row 2'],
  [[TEE, RED, RED], 'Rows 3 and 4 are both Red Small'],
  [[{ ...CAP, salePrice: '15', saleEnds: '01/02/2026' }], 'could be 2026-01-02 or 2026-02-01'],
])('a WooCommerce file that could be misread is refused, with its row (%#)', (rows, message) => {
  expect(() => importRows(rows)).toThrow(message);
});
