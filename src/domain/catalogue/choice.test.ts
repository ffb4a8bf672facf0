import { expect, test } from 'vitest';
import { choiceOf } from './choice.ts';

const variant = (color, size, available) => ({ sku: color + size, color, size, available });

test('what the shopper picked stays picked, though it has sold out', () => {
  const variants = [variant('Bone', 'S', 0), variant('Bone', 'M', 1)];
  const asked = { color: 'bone' };
  expect(choiceOf(variants, asked).size).toBe('M');
  expect(choiceOf(variants, asked, { picked: { color: 'Bone', size: 'S' } }).size).toBe('S');
});

test('options that are spelled exactly are not taken for their neighbours', () => {
  const variants = [variant('Rose', 'M', 1), variant('Rosé', 'M', 1)];
  expect(choiceOf(variants, { color: 'Rosé', size: 'M' }).color).toBe('Rosé');
});

test('where a size must be chosen, only the shopper or their link chooses one', () => {
  const variants = ['S', 'M'].map((size) => ({ size, color: 'Bone', available: 2 }));
  const sizeOf = (asked, actions?) => choiceOf(variants, asked, actions, true).variant?.size;
  expect(sizeOf({})).toBeUndefined();
  expect(sizeOf({ color: 'Bone' }, { picked: { color: 'Bone', size: null } })).toBeUndefined();
  expect(sizeOf({ size: 'M' })).toBe('M');
  expect(sizeOf({}, { picked: { color: 'Bone', size: 'S' } })).toBe('S');
  expect(choiceOf(variants.slice(0, 1), {}, {}, true).variant).toBe(variants[0]);
});
