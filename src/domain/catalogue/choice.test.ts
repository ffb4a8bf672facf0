import { expect, test } from 'vitest';
import { choiceOf } from './choice.ts';

const variant = (color, size, available) => ({ sku: color + size, color, size, available });

test('the option that a link does not name stays as it was seen, though it has sold out', () => {
  const variants = [variant('Bone', 'S', 0), variant('Bone', 'M', 1)];
  const asked = { color: 'bone' };
  expect(choiceOf(variants, { asked }).size).toBe('M');
  expect(choiceOf(variants, { asked, seen: { color: 'Bone', size: 'S' } }).size).toBe('S');
});

test('options that are spelled exactly are not taken for their neighbours', () => {
  const variants = [variant('Rose', 'M', 1), variant('Rosé', 'M', 1)];
  expect(choiceOf(variants, { asked: { color: 'Rosé', size: 'M' } }).color).toBe('Rosé');
});
