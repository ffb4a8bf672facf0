import { z } from 'zod';
import { plainErrorMessage } from '../error-messages.schema.ts';
import { duplicateIndexes } from '../lists.ts';
import { collectionSchema } from '../showcase/showcase.schema.ts';
import { FIRST_STAFF_ID } from './limits.ts';
import { productSchema } from './product.schema.ts';

const catalogueSchema = z
  .strictObject({
    format: z.literal(1),
    /** The highest id of any removed product, recorded so that an import never reuses an id. */
    retiredId: z.int().min(0).default(0),
    /**
     * Set in a file downloaded from the admin: the highest id among its products that were created there. Those
     * products keep their ids, so ids from `FIRST_STAFF_ID` up to this one are allowed.
     */
    lastAdminId: z.int().optional(),
    products: z.array(productSchema),
    collections: z.array(collectionSchema).default([]),
  })
  .superRefine(({ products, collections, lastAdminId = 0 }, context) => {
    for (const index of duplicateIndexes(collections.map(({ slug }) => slug)))
      context.addIssue({
        code: 'custom',
        path: ['collections', index, 'slug'],
        message: 'is used more than once',
      });

    const repeated = (path: PropertyKey[]): void =>
      context.addIssue({ code: 'custom', path: ['products', ...path], message: 'is used more than once' });

    for (const field of ['id', 'handle'] as const) {
      for (const index of duplicateIndexes(products.map((product) => product[field])))
        repeated([index, field]);
    }
    const skus = products.flatMap(({ variants }, product) =>
      variants.map(({ sku }, variant) => ({ sku, path: [product, 'variants', variant, 'sku'] })),
    );
    for (const index of duplicateIndexes(skus.map(({ sku }) => sku))) repeated(skus[index]?.path ?? []);

    for (const [index, { id }] of products.entries()) {
      if (id < FIRST_STAFF_ID || id <= lastAdminId) continue;
      const message = `must be below ${FIRST_STAFF_ID}, where the ids of products made in /admin begin`;
      context.addIssue({ code: 'custom', path: ['products', index, 'id'], message });
    }
  });

/** The shape of content/products.json before parsing, with prices in dollars and defaults left out. */
export type CatalogueFile = z.input<typeof catalogueSchema>;
export type Catalogue = z.output<typeof catalogueSchema>;

/** Parses content/products.json. Throws an error that names each invalid product and field. */
export function parseCatalogue(file: unknown): Catalogue {
  const result = catalogueSchema.safeParse(file, { error: plainErrorMessage });
  if (result.success) return result.data;

  const names = z.object({ products: z.array(z.object({ name: z.string() }).nullable().catch(null)) });
  const products = names.safeParse(file).data?.products ?? [];
  const faults = result.error.issues.map(({ path, message }) => {
    const [list, index, ...field] = path;
    if (list !== 'products' || typeof index !== 'number')
      return `${z.core.toDotPath(path) || 'the file'}: ${message}`;
    const name = products[index]?.name || `product number ${index + 1}`;
    return `${[name, z.core.toDotPath(field)].filter(Boolean).join(', ')}: ${message}`;
  });
  throw new Error(`content/products.json is not valid:\n${faults.map((fault) => `  ${fault}`).join('\n')}`);
}
