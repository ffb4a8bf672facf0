import { stringify } from 'csv-stringify/sync';
import { type CatalogueFile, parseCatalogue } from '../../src/domain/catalogue/catalogue.schema.ts';
import type { CatalogueEntry } from '../../src/domain/catalogue/product.schema.ts';
import { COLUMNS, type ShopifyField } from '../../src/spreadsheets/shopify/columns.ts';
import type { Outcome } from '../../src/spreadsheets/products/report.ts';
import { importProducts } from '../../tools/catalogue/import.ts';
import type { Records } from '../../src/spreadsheets/products/merge/merge.ts';
import type { Topic } from '../../src/spreadsheets/products/notes.ts';

export type SampleRow = Partial<Record<ShopifyField, string>>;

/** The smallest row that makes a valid product, for tests to vary. */
export const TEE = { handle: 'tee', title: 'Tee', price: '19.99' } satisfies SampleRow;

/** A Shopify file with just the columns that the rows mention. */
export function shopifyCsv(rows: readonly SampleRow[]): string {
  const columns = Object.entries(COLUMNS)
    .filter(([field]) => rows.some((row) => field in row))
    .map(([key, [header]]) => ({ key, header }));
  return stringify([...rows], { header: true, columns });
}

export function shopWith(products: CatalogueFile['products'], retiredId = 0): Records {
  return { catalogue: parseCatalogue({ format: 1, retiredId, products }), retiredSkus: [] };
}

export function importRows(rows: readonly SampleRow[], shop = shopWith([]), replace = false): Outcome {
  return importText(shopifyCsv(rows), shop, replace);
}

export function importText(text: string, shop = shopWith([]), replace = false): Outcome {
  return importProducts(new TextEncoder().encode(text), shop, { replace });
}

export function productIn({ catalogue }: Records, handle = TEE.handle): CatalogueEntry {
  const product = catalogue.products.find((candidate) => candidate.handle === handle);
  if (!product) throw new Error(`The catalogue has no "${handle}".`);
  return product;
}

export function notesOn({ notes }: Outcome, topic: Topic): string[] {
  return notes.filter((note) => note.topic === topic).map(({ handle, detail }) => `${handle}: ${detail}`);
}
