import { z } from 'zod';

/**
 * An order that was placed at Shopify before the shop moved here. It is a separate type rather than a flagged
 * ordinary order, so that the code for shipping, refunds, e-mail and reports cannot act on it. Amounts are cents.
 */
export const storedImportedOrder = z.strictObject({
  /** Its name at Shopify, such as "#1001". */
  number: z.string(),
  day: z.string(),
  /** In lower case. This, the name, the address and the note are empty if there were none, or they have been erased. */
  email: z.string(),
  name: z.string(),
  address: z.array(z.string()),
  note: z.string(),
  isPaid: z.boolean(),
  isCancelled: z.boolean(),
  isUnshipped: z.boolean(),
  lines: z.array(
    z.strictObject({ name: z.string(), sku: z.string(), quantity: z.int(), unitPrice: z.int() }),
  ),
  discount: z.int(),
  discountCode: z.string(),
  shipping: z.int(),
  tax: z.int(),
  total: z.int(),
  refunded: z.int(),
});

export type ImportedOrder = z.infer<typeof storedImportedOrder>;
