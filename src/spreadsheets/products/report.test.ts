import { expect, test } from 'vitest';
import { importRows, TEE } from '../../../tests/support/product-files.ts';
import { formatReport } from './report.ts';

test('the report says what happened to each product, and ends with the totals', () => {
  const stocked = { ...TEE, type: 'Hoodies', quantity: '3' };
  const shop = importRows([
    { ...stocked, sku: 'A' },
    { ...stocked, handle: 'old', sku: 'B' },
  ]);
  const rows = [
    { ...stocked, sku: 'A', quantity: '1200', compareAt: '25' },
    { ...stocked, handle: 'zip', sku: 'C', type: 'hoody', status: 'draft' },
  ];

  expect(formatReport(importRows(rows, shop, true))).toMatchInlineSnapshot(`
    "Added (1 product)
      zip: Hoodies

    Changed (1 product)
      tee: price $19.99 → $25.00 on sale at $19.99; opening stock of the only variant 3 → 1200

    Removed (1 product)
      old: not in the file

    Category guessed or respelled (1 product)
      zip: "hoody" is "Hoodies"

    Hidden (1 product)
      zip: draft or unpublished

    Products:  1 added, 1 changed, 1 removed
    File:      2 products, 2 variants, 1,203 units, 1 on sale
    Catalogue: 2 products, 2 variants, 1,203 units, 1 on sale, 1 hidden"
  `);
});

test('a thousand new products are all named, in a few screens', () => {
  const rows = Array.from({ length: 1000 }, (_, index) => ({
    ...TEE,
    handle: `tee-${index}`,
    sku: `T${index}`,
    type: 'T-Shirts',
    quantity: '1',
  }));
  const report = formatReport(importRows(rows));

  expect(new Set(report.match(/tee-\d+/g)).size).toBe(1000);
  expect(report.split('\n').length).toBeLessThan(120);
  expect(report).not.toMatch(/.{101}/);
});
