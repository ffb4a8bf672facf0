import { expect, test } from 'vitest';
import { toCatalogueFile } from '../../../domain/catalogue/catalogue-file.ts';
import { importRows, productIn, shopifyCsv, shopWith, TEE } from '../../../../tests/support/product-files.ts';
import { readDrafts } from '../formats/read-drafts.ts';
import { createNoteLog } from '../notes.ts';
import { mergeDrafts } from './merge.ts';

test('a re-import keeps a field that the importer has never heard of', () => {
  const shop = importRows([TEE]);
  Object.assign(productIn(shop), { addedLater: 2 });
  const drafts = readDrafts(Buffer.from(shopifyCsv([TEE])), createNoteLog());
  const { catalogue } = mergeDrafts(shop, drafts, { replace: true }, createNoteLog());
  expect(toCatalogueFile(catalogue).products).toMatchObject([{ addedLater: 2 }]);
});

test('an import never hands out an id that belongs to products made by staff', () => {
  expect(productIn(importRows([TEE], shopWith([], 999_998))).id).toBe(999_999);
  expect(() => importRows([TEE], shopWith([], 999_999))).toThrow('made in /admin');
});
