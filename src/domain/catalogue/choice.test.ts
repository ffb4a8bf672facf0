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
