import { z } from 'zod';
import { duplicateIndexes } from '../../lists.ts';
import { MAX_PRODUCTS_CHANGED } from '../limits.ts';

export const revisionSchema = z.int().min(0).max(1_000_000);

const productChange = z.object({
  id: z.int().min(1),
  revision: revisionSchema,
  /** The product fields to replace. They are validated later, once merged with the product's other fields. */
  fields: z.record(z.string(), z.unknown()).default({}),
  removed: z.boolean().default(false),
});

export const productChangesSchema = z.object({
  products: z
    .array(productChange)
    .max(MAX_PRODUCTS_CHANGED)
    .refine(
      (changes) => duplicateIndexes(changes.map(({ id }) => id)).length === 0,
      'must name each product once',
    )
    .default([]),
  /** Checks the changes, and saves nothing. */
  preview: z.boolean().default(false),
  /** Afterwards, copies into the shop every picture that is on another site, even one that failed before. */
  copyPictures: z.boolean().default(false),
});

export type ProductChanges = z.output<typeof productChangesSchema>;
