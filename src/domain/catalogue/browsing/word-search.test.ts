import { expect, test } from 'vitest';
import { search } from './browse.ts';
import { optionsSearchedFor } from './searched-options.ts';
import { indexWords } from './word-search.ts';

const PRODUCTS = [
  ['Sweatpants', 'Bottoms', 'Black', 'Cut from the fleece of our hoodie.'],
  ['Heavyweight Hoodie', 'Hoodies', 'Black', 'Loopback cotton.'],
  ['Full-Zip Hoodie', 'Hoodies', 'Sand', 'A two-way zip.'],
  ['Everyday Tee', 'T-Shirts', 'Bone', 'Combed cotton.'],
  ['Watch Beanie', 'Accessories', 'Moss', 'Merino.'],
  ['Trail Shorts', 'Bottoms', 'Clay', 'Shorts for the trail.'],
  ['Six-Panel Cap', 'Accessories', 'Navy', 'Twill.'],
  ['Work Jacket', 'Outerwear', 'Tan', 'Twelve-ounce canvas.'],
].map(([name, category, color, description]) => ({
  name,
  category,
  description,
  variants: [{ color, size: name === 'Heavyweight Hoodie' ? 'XL' : 'M' }],
}));
const find = await indexWords(PRODUCTS);
const names = (text) => find(text).map(({ name }) => name);

test.each([
  ['tees', 'Everyday Tee'],
  ['beanies', 'Watch Beanie'],
  ['black hoodie', 'Heavyweight Hoodie'],
  ['canvas jacket', 'Work Jacket'],
  ['full zip', 'Full-Zip Hoodie'],
  ['tshirt', 'Everyday Tee'],
  ['black hoodie xl', 'Heavyweight Hoodie'],
  ['navy hat', 'Six-Panel Cap'],
  ['t shirt', 'Everyday Tee'],
  ['canvas j', 'Work Jacket'],
  ['jackte', 'Work Jacket'],
])('"%s" leads with the %s', (text, name) => {
  expect(names(text)[0]).toBe(name);
});

test.each(['hoodie', 'hodie', 'hoodi'])('"%s" finds the names first, and then the description', (text) => {
  expect(names(text).slice(2)).toEqual(['Sweatpants']);
});

test('whatever contains the text is still found, and nonsense is not', () => {
  for (const text of ['eavywei', 'o', '-', 'two-way z', 'ear']) {
    expect(find(text), text).toEqual(expect.arrayContaining(search(PRODUCTS, text)));
  }
  expect(find('zzzz')).toEqual([]);
});

test.each([
  ['navy hoodie', { color: 'Navy' }],
  ['black hoodie xl', { color: 'Black', size: 'XL' }],
  ['hoodie', {}],
])('a product that "%s" finds opens on %j', (text, options) => {
  const variants = ['Heather Gray', 'Navy', 'Black'].flatMap((color) =>
    ['M', 'XL'].map((size) => ({ color, size })),
  );
  expect(optionsSearchedFor(variants, text)).toEqual(options);
});
