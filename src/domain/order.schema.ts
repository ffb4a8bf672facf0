import { z } from 'zod';
import { skuSchema } from './catalogue.schema.ts';
import { customerSchema } from './contact-details.schema.ts';
import { centsSchema } from './money.schema.ts';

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
  total: centsSchema,
});

export const orderSchema = z.object({
  serial: z.int(),
  number: z.string(),
  placedAt: z.number(),
  status: z.enum(['Processing']),
  browserId: z.string(),
  customer: customerSchema.nullable(),
  lines: z.array(orderLineSchema),
  totals: totalsSchema,
  payment: z.object({
    id: z.string(),
    amount: centsSchema,
    card: z.object({ brand: z.string(), last4: z.string() }).nullable(),
  }),
  /** What staff must look into before it ships. */
  flags: z.array(z.enum(['no_address', 'wrong_amount', 'short_of_stock'])),
});

export type Order = z.infer<typeof orderSchema>;
export type OrderLine = z.infer<typeof orderLineSchema>;
export type Totals = z.infer<typeof totalsSchema>;
