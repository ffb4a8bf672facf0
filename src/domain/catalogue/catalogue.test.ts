import { expect, test } from 'vitest';
import { parseCatalogue } from './catalogue.schema.ts';

const TEE = { handle: 'tee', name: 'Tee', category: 'Tees', price: '20', variants: [{ sku: 'T', stock: 1 }] };
const fileWith = (id) => ({ format: 1, products: [{ ...TEE, id }] });

test("a product in the file cannot have an id that staff's products will be given", () => {
  expect(parseCatalogue(fileWith(999_999)).products).toHaveLength(1);
  expect(() => parseCatalogue(fileWith(1_000_000))).toThrow('Tee, id: must be below 1000000');
});
