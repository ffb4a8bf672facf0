import { z } from 'zod';
import { centsSchema } from '../money.schema.ts';
import { productSchema } from './product.schema.ts';

/** A product that has been through `productSchema`, and so has its prices in cents. */
const entrySchema = z.object({
  ...productSchema.shape,
  price: centsSchema,
  salePrice: centsSchema.nullable(),
});

export const editsSchema = z.object({
  /** By product id. Of `entry`, only the `fields` that differed from the file count. */
  overrides: z.record(
    z.string(),
    z.object({
      revision: z.int(),
      handle: z.string(),
      entry: entrySchema,
      fields: z.array(entrySchema.keyof()),
    }),
  ),
  created: z.array(z.object({ revision: z.int(), entry: entrySchema })),
});

export type Edits = z.infer<typeof editsSchema>;

export const NO_EDITS: Edits = { overrides: {}, created: [] };
