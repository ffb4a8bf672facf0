import { expect, test } from 'vitest';
import { isOnSale } from '../prices.ts';
import { cataloguePath, filterAndSort, search, viewFromQuery, WHOLE_CATALOGUE } from './browse.ts';

const product = (id, name, price, more = {}) => ({
  id,
  name,
  price,
  salePrice: null,
  category: 'T-Shirts',
  description: '',
  variants: [],
  ...more,
});
const PRODUCTS = [
  product(1, 'Café Tee', 12000, { salePrice: 3500, variants: [{ size: 'M', available: 0 }] }),
  product(2, 'beanie (wool)', 4000, { category: 'Accessories' }),
  product(3, 'Socks', 950, { description: 'Soft   merino.', variants: [{ size: 'M', available: 1 }] }),
  product(4, 'Anorak', 10000),
];
const ids = (products) => products.map(({ id }) => id);

test.each([
  ['newest', [4, 3, 2, 1]],
  ['price-low', [3, 1, 2, 4]],
  ['price-high', [4, 2, 1, 3]],
  ['name', [4, 2, 1, 3]],
])('the %s sort goes by what a shopper pays and reads', (sort, expected) => {
  expect(ids(filterAndSort(PRODUCTS, { ...WHOLE_CATALOGUE, sort }))).toEqual(expected);
});

test.each([
  ['cafe', [1]],
  ['  CAFÉ   tee ', [1]],
  ['(', [2]],
  ['soft merino', [3]],
  ['accessor', [2]],
  ['.*', []],
])('searching for "%s" looks in name, description and category', (text, expected) =>
  expect(ids(search(PRODUCTS, text))).toEqual(expected),
);

test('a category must match exactly, and a size must be in stock', () => {
  expect(ids(filterAndSort(PRODUCTS, { ...WHOLE_CATALOGUE, category: 'Shirts' }))).toEqual([]);
  expect(ids(filterAndSort(PRODUCTS, { ...WHOLE_CATALOGUE, size: 'M' }))).toEqual([3]);
});

test('a view survives the address, and nonsense there means the whole catalogue', () => {
  const view = { search: 'a&b', category: 'T-Shirts', size: 'S/M', sort: 'name', pages: 3 };
  expect(viewFromQuery(cataloguePath(view).split('?')[1])).toEqual(view);
  expect(viewFromQuery('sort=constructor&pages=-2&category=all')).toEqual(WHOLE_CATALOGUE);
});

test('with a size filter on, the price sort goes by that size, and a sold-out size makes no sale', () => {
  const inStock = (size, prices?) => ({ size, color: null, available: 1, prices });
  const dearInXl = product(1, 'Tee', 3000, {
    variants: [inStock('M'), inStock('XL', { price: 5000, salePrice: null })],
  });
  const soldOutSale = { ...inStock('S', { price: 4000, salePrice: 1000 }), available: 0 };
  const even = product(2, 'Shirt', 4000, { variants: [soldOutSale, inStock('XL')] });
  const sorted = (size) =>
    ids(filterAndSort([dearInXl, even], { ...WHOLE_CATALOGUE, sort: 'price-low', size }));
  expect([sorted(''), sorted('XL')]).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect([isOnSale(even), isOnSale({ ...even, variants: [{ ...soldOutSale, available: 1 }] })]).toEqual([
    false,
    true,
  ]);
});
