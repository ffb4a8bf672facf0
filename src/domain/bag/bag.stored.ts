import { z } from 'zod';
import { skuSchema } from '../catalogue/product.schema.ts';
import { centsSchema } from '../money.schema.ts';

const bagLineSchema = z.object({
  id: z.int(),
  productId: z.int(),
  sku: skuSchema,
  quantity: z.int().positive(),
  /** What the shopper saw on adding it: never charged, only kept to say what has changed since. */
  seen: z.object({ name: z.string(), unitPrice: centsSchema }),
});

export const bagSchema = z.object({
  lines: z.array(bagLineSchema),
  lastLineId: z.int(),
  /** A discount code. */
  code: z.string().nullable().default(null),
  /** The browser's one open checkout. */
  checkoutId: z.string().nullable(),
  touchedAt: z.number(),
});

export type Bag = z.infer<typeof bagSchema>;
export type BagLine = z.infer<typeof bagLineSchema>;
