import { expect, test } from 'vitest';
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
