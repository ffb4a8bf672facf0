import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { documents } from './documents.ts';
import { decode, formatOf } from './format.ts';

test('a large stock that was stored in its compact form can be read', () => {
  const shelf = { 'TEE-S': 3, 'TEE-M': 5 };
  const compact = { ...NO_STOCK, shelf, lastCountsAlongShelf: [null, 'v1234567'] };
  const packed = brotliCompressSync(JSON.stringify(compact)).toString('base64');
  const text = JSON.stringify({ format: formatOf(documents.stock), revision: 1, writes: [], packed });

  expect(decode(documents.stock, text).data).toEqual({
    ...NO_STOCK,
    shelf,
    lastCount: { 'TEE-M': 'v1234567' },
  });
});
