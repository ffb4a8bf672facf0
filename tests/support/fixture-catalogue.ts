import { loadProducts } from '../../src/catalogue/load.ts';

export const IDS = { hoodie: 1, cap: 2, tee: 3, coat: 4, pin: 5, belt: 6, shoe: 7, draft: 8, sticker: 9 };

const one = (sku, stock) => [{ sku, stock }];

const ENTRIES = {
  hoodie: {
    price: '98.00',
    variants: [
      { sku: 'H-BLK-L', size: 'L', color: 'Black', stock: 5 },
      { sku: 'H-BLK-M', size: 'M', color: 'Black', stock: 2 },
      { sku: 'H-BLK-S', size: 'S', color: 'Black', stock: 0 },
      { sku: 'H-NVY-M', size: 'M', color: 'Navy', stock: 1 },
      { sku: 'H-NVY-L', size: 'L', color: 'Navy', stock: 0 },
    ],
  },
  cap: { price: '49.99', variants: one('CAP', 20) },
  tee: { price: '25.00', salePrice: '19.99', variants: one('TEE', 40) },
  coat: { price: '129.95', finalSale: true, variants: one('COAT', 3) },
  pin: { price: '50.00', variants: one('PIN', 10) },
  belt: { price: '50.01', variants: one('BELT', 10) },
  shoe: {
    price: '29.99',
    variants: ['10', '7.5', '8', '7'].map((size) => ({ sku: `SHOE-${size}`, size, stock: 2 })),
  },
  draft: { price: '10.00', hidden: true, variants: one('DRAFT', 10) },
  sticker: { price: '2.00', variants: one('constructor', 5) },
};

/** A small catalogue for the API tests. `edits` overrides fields; null removes a product. */
export function fixtureProducts(edits = {}) {
  const products = Object.entries(ENTRIES)
    .filter(([handle]) => edits[handle] !== null)
    .map(([handle, entry]) => ({
      id: IDS[handle],
      handle,
      name: handle[0].toUpperCase() + handle.slice(1),
      category: 'Goods',
      ...entry,
      ...edits[handle],
    }));
  return loadProducts({ format: 1, products }, {});
}

/** The hoodie is $98 in L, $90 in M, and $110 in XL, on sale at $104. */
export function withSizePrices(hoodie = {}, others = {}) {
  const variants = [
    { sku: 'H-BLK-L', size: 'L', color: 'Black', stock: 5 },
    { sku: 'H-BLK-M', size: 'M', color: 'Black', stock: 5, price: '90.00' },
    { sku: 'H-BLK-XL', size: 'XL', color: 'Black', stock: 5, price: '110.00', salePrice: '104.00' },
  ];
  return fixtureProducts({ hoodie: { variants, category: 'Hoodies', ...hoodie }, ...others });
}
