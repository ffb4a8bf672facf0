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
  /** For a pre-order, the day that was promised. */
  shipsOn: z.string().optional(),
  quantity: z.int().positive(),
  unitPrice: cents,
  /** After an exchange: how much dearer each is than what was bought, and how much of that has been settled. */
  difference: z.strictObject({ listed: z.int(), settled: z.int() }).optional(),
});

export const storedTotals = z.strictObject({
  subtotal: cents,
  discount: cents,
  shipping: cents,
  tax: cents,
  /** The part of the tax that is on the shipping, in the states that have one. */
  shippingTax: cents.optional(),
  total: cents,
  /**
   * The discount and the tax on goods, where they do not fall evenly. By product and price, which an exchange keeps
   * though it may split a line.
   */
  parts: z
    .array(z.strictObject({ productId: z.int(), unitPrice: cents, discount: cents, tax: cents }))
    .optional(),
});

export type OrderLine = z.infer<typeof storedLine>;
export type Totals = z.infer<typeof storedTotals>;
