import { z } from 'zod';
import { skuSchema } from '../catalogue/product.schema.ts';
import { customerSchema, emailSchema } from '../customers/customer.schema.ts';
import { priceSchema } from '../money.schema.ts';
import { lineOfText } from '../text.schema.ts';

/** An order that staff enter. Without a `customer` it is handed over, or, for a link, its buyer gives the address. */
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
  /** Whom a link is for. With an e-mail address, it is mailed. */
  buyer: z.object({ name: lineOfText(100).default(''), email: emailSchema.optional() }).optional(),
  /** For staff or, on a link, for its buyer. */
  note: z.string().max(2000).default(''),
});

export type NewOrder = z.infer<typeof newOrderSchema>;
