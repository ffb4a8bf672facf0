import { loadProducts } from '../../src/catalogue/load.ts';

export const STAFF_PASSWORD = 'bench';

export const DROP = { productId: 1, sku: 'DROP', units: 50 };
export const HOODIE = { productId: 2, large: 'HOODIE-L' };

const goods = { category: 'Goods', price: '40.00' };
const tee = {
  ...goods,
  id: DROP.productId,
  handle: 'tee',
  name: 'Tee',
  variants: [{ sku: DROP.sku, stock: DROP.units }],
};
const hoodie = {
  ...goods,
  id: HOODIE.productId,
  handle: 'hoodie',
  name: 'Hoodie',
  variants: [
    { sku: 'HOODIE-S', size: 'S', stock: 0 },
    { sku: 'HOODIE-M', size: 'M', stock: 500 },
    { sku: HOODIE.large, size: 'L', stock: 50, price: '42.00' },
  ],
};

/** The benchmarks' own products, so that results do not change when content/ does. */
export const products = loadProducts({ format: 1, products: [tee, hoodie] }, {});
