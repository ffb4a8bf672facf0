import { z } from 'zod';
import { skuSchema } from '../catalogue/product.schema.ts';
import { customerSchema, emailSchema } from '../customers/customer.schema.ts';
import { priceSchema } from '../money.schema.ts';
import { lineOfText } from '../text.schema.ts';

/**
 * An order that staff enter. Without a `customer` the goods are handed over in person or, for a pay link, the
 * buyer gives the address when paying.
 */
export const newOrderSchema = z.object({
  pay: z.enum(['in_person', 'free', 'link']),
  lines: z
    .array(
      z.object({ sku: skuSchema, quantity: z.int().min(1).max(10_000), unitPrice: priceSchema.optional() }),
    )
    .min(1)
    .max(100)
    .refine((lines) => new Set(lines.map(({ sku }) => sku)).size === lines.length, 'must name each SKU once'),
  shipping: priceSchema.default(0),
  customer: customerSchema.optional(),
  /** Who a pay link is for. If an e-mail address is given, the link is sent there. */
  buyer: z.object({ name: lineOfText(100).default(''), email: emailSchema.optional() }).optional(),
  taxExempt: z.boolean().optional(),
  /**
   * The total that staff were shown. If sales tax makes the total differ, the sale is refused, and the refusal
   * gives the new total.
   */
  seenTotal: z.int().nonnegative().optional(),
  /** A note for staff or, on a pay link, for the buyer. */
  note: z.string().max(2000).default(''),
});

export type NewOrder = z.infer<typeof newOrderSchema>;
