import { z } from 'zod';
import { skuSchema } from '../catalogue/product.schema.ts';
import { centsSchema } from '../money.schema.ts';

/** A line as it was sold. It stays true whatever happens to the catalogue. */
export const orderLineSchema = z.object({
  productId: z.int(),
  sku: skuSchema,
  name: z.string(),
  size: z.string().nullable(),
  color: z.string().nullable(),
  picture: z.string().nullable(),
  finalSale: z.boolean(),
  quantity: z.int().positive(),
  unitPrice: centsSchema,
});

export const totalsSchema = z.object({
  subtotal: centsSchema,
  discount: centsSchema,
  shipping: centsSchema,
  tax: centsSchema,
  /** The part of the tax that is on the shipping, in the states that have one. */
  shippingTax: centsSchema.optional(),
  total: centsSchema,
});

export type OrderLine = z.infer<typeof orderLineSchema>;

export type Totals = z.infer<typeof totalsSchema>;
