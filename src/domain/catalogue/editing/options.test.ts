import { expect, test } from 'vitest';
import { addOption, removeOption, renameColor } from './options.ts';

const TEE = {
  swatches: { Black: '#000000' },
  images: [{ src: 'a.jpg', color: 'Black' }],
  variants: [
    { sku: 'M', size: 'M', color: 'Black' },
    { sku: 'L', size: 'L', color: 'Black' },
  ],
};

test('a renamed colour keeps its SKUs, its photos and its swatch', () => {
  expect(renameColor(TEE, 'Black', 'Ink')).toMatchObject({
    swatches: { Ink: '#000000' },
    images: [{ color: 'Ink' }],
    variants: [
      { sku: 'M', color: 'Ink' },
      { sku: 'L', color: 'Ink' },
    ],
  });
});

test('a new colour is made in every size, and taking the last one away keeps the stock', () => {
  expect(addOption(TEE, 'color', 'Bone', () => 'NEW').variants.slice(2)).toMatchObject([
    { size: 'M', color: 'Bone' },
    { size: 'L', color: 'Bone' },
  ]);
  expect(removeOption(TEE, 'color', 'Black').variants).toMatchObject([
    { sku: 'M', color: null },
    { sku: 'L', color: null },
  ]);
});

test("a new size has the product's price, whatever the largest costs, and the nearest size's weight", () => {
  const variants = [
    { sku: 'S', size: 'S', color: null, grams: 200 },
    { sku: 'XXL', size: 'XXL', color: null, grams: 300, price: 6600 },
  ];
  expect(addOption({ ...TEE, variants }, 'size', 'XS', () => 'NEW').variants).toContainEqual({
    sku: 'NEW',
    size: 'XS',
    color: null,
    stock: 0,
    grams: 200,
  });
});
