import { loadProducts } from '../../src/catalogue/load.ts';

export const STAFF_PASSWORD = 'bench';

export const DROP = { productId: 1, sku: 'DROP', units: 50 };

const variants = [{ sku: DROP.sku, stock: DROP.units }];
const tee = { id: DROP.productId, handle: 'tee', name: 'Tee', category: 'Goods', price: '40.00', variants };

/** The benchmarks' own, so that they do not change when content/ does. */
export const products = loadProducts({ format: 1, products: [tee] }, {});
