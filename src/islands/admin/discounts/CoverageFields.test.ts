import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { CoverageFields } from './CoverageFields.tsx';

test('a code for a product that has gone stays limited to it, until staff untick that', () => {
  const fields = createElement(CoverageFields, {
    existing: { products: [9], categories: [] },
    products: [{ id: 1, name: 'Tee', category: 'Tops' }],
    collections: [],
    field: () => ({}),
  });
  expect(renderToStaticMarkup(fields)).toContain('name="products" checked="" value="9"');
});
