import { z } from 'zod';

const cents = z.int().nonnegative();

/** A line as it was sold. It stays true whatever happens to the catalogue. */
export const storedLine = z.strictObject({
  productId: z.int(),
  sku: z.string(),
  name: z.string(),
  size: z.string().nullable(),
  color: z.string().nullable(),
  picture: z.string().nullable(),
  finalSale: z.boolean(),
  quantity: z.int().positive(),
  unitPrice: cents,
});

export const storedTotals = z.strictObject({
  subtotal: cents,
  discount: cents,
  shipping: cents,
  tax: cents,
  /** The part of the tax that is on the shipping, in the states that have one. */
  shippingTax: cents.optional(),
  total: cents,
});

export type OrderLine = z.infer<typeof storedLine>;
export type Totals = z.infer<typeof storedTotals>;
