import { expect, test } from 'vitest';
import { mergeEntries } from './merge-entries.ts';
import { addOption, removeOption, whyNotRename } from './options.ts';

let made = 0;
const newSku = () => `NEW-${made++}`;
const productIn = (...colors) => ({
  name: 'Cap',
  swatches: {},
  images: [],
  variants: colors.map((color) => ({ sku: `CAP-${color}`, size: null, color, stock: 3 })),
});
const withColor = (entry, color) => addOption(entry, 'color', color, newSku);
const colorsIn = ({ variants }) => variants.map(({ color }) => color).sort();

test.each([
  [productIn('Black'), ['Black', 'Moss', 'Rust']],
  [productIn(null), ['Moss', 'Rust']],
])('two editors who each add a colour keep both, and the first keeps its SKU', (base, colors) => {
  const theirs = { ...withColor(base, 'Moss'), name: 'Camp Cap' };
  const merged = mergeEntries(base, withColor(base, 'Rust'), theirs, newSku);
  expect(colorsIn(merged)).toEqual(colors);
  expect(merged).toMatchObject({ name: 'Camp Cap', variants: expect.arrayContaining(theirs.variants) });
});

test('a colour that both add is theirs, and one that either removes is gone', () => {
  const base = productIn('Black', 'Bone');
  const theirs = withColor(base, 'Moss');
  const mine = removeOption(withColor(base, 'Moss'), 'color', 'Bone');
  expect(mergeEntries(base, mine, theirs, newSku).variants).toEqual([theirs.variants[0], theirs.variants[2]]);
});

test("a colour cannot take another's name", () => {
  expect(whyNotRename(productIn('Black', 'Bone'), 'Bone', 'black')).toContain('There is already a color');
});

test('a plus size and a picture that two colours share survive a merge', () => {
  const base = {
    ...productIn(),
    images: ['Navy', 'Black'].map((color) => ({ src: 'a.jpg', color })),
    variants: ['XL', '1X'].map((size) => ({ sku: size, size, color: null, stock: 1 })),
  };
  const mine = { ...base, images: [...base.images, { src: 'b.jpg' }] };
  expect(mergeEntries(base, mine, { ...base, name: 'Camp Cap' }, newSku)).toEqual({
    ...mine,
    name: 'Camp Cap',
  });
});
