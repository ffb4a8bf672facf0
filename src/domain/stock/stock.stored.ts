import { z } from 'zod';
import { skuSchema, unitsSchema } from '../catalogue/product.schema.ts';

const holdSchema = z.object({
  checkoutId: z.string(),
  units: z.array(z.object({ sku: skuSchema, quantity: unitsSchema })),
  expiresAt: z.number(),
  /** A hash of the shopper's network address, for the limit on open holds. */
  client: z.string(),
});

const saleSchema = z.object({
  checkoutId: z.string(),
  orderSerial: z.int(),
  /** The shelf had fewer units than were paid for. */
  short: z.boolean(),
  /** When the order, its mail and the bag were all seen to. Null while there is work left. */
  finishedAt: z.number().nullable(),
});

/** All counts and holds are one document, so that a whole bag is held or sold in one write, or not at all. */
export const stockSchema = z.object({
  /** Units on the shelf, held ones included. A SKU that is missing still has its opening stock. */
  shelf: z.record(skuSchema, unitsSchema),
  holds: z.array(holdSchema),
  sales: z.array(saleSchema),
  /** The latest restocks and exchanges, so that none is made twice. */
  moves: z.array(z.object({ id: z.string(), at: z.number(), made: z.boolean() })),
  lastOrderSerial: z.int(),
});

export type Stock = z.infer<typeof stockSchema>;
export type Hold = z.infer<typeof holdSchema>;
export type Sale = z.infer<typeof saleSchema>;
