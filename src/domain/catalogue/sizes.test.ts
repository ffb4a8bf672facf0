import { expect, test } from 'vitest';
import { compareSizes, distinctSizes } from './size-order.ts';

test.each([
  [['XXS', 'XS', 'S', 'S/M', 'M', 'L', 'XL', 'XXL', '3XL']],
  [['X-Small', 'Small', 'Medium', 'Large', 'Extra Large', '2X']],
  [['7', '7.5', '8', '8 1/2', '10']],
  [['30x30', '30x32', '32x30', 'One Size']],
])('%j is wearing order', (sizes) => {
  expect(sizes.toReversed().sort(compareSizes)).toEqual(sizes);
});

test('the spellings of a size are one size', () => {
  expect(distinctSizes(['X-Large', 'One Size', 'X Large', 'XLarge', 'XL', 'O/S', 'L'])).toEqual([
    'L',
    'X-Large',
    'One Size',
  ]);
});
