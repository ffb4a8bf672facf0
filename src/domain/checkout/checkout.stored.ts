import { z } from 'zod';
import { customerSchema } from '../customers/customer.schema.ts';
import { wholesaleSchema } from '../orders/order.stored.ts';
import { orderLineSchema, totalsSchema } from '../pricing/line.stored.ts';

/** One attempt to pay for a frozen copy of a bag or a quote. It has at most one payment and one order. */
export const checkoutSchema = z.object({
  id: z.string(),
  browserId: z.string(),
  lines: z.array(orderLineSchema),
  totals: totalsSchema,
  wholesale: wholesaleSchema,
  /** The code of which it holds a use. */
  discount: z.object({ code: z.string(), uses: z.int().nullable() }).nullable().default(null),
  openedAt: z.number(),
  expiresAt: z.number(),
  paymentId: z.string().nullable(),
  customer: customerSchema.nullable(),
  /** The ids of Stripe's events for cards that were declined. */
  declines: z.array(z.string()),
  /** Nobody can pay for it any more. */
  closed: z.boolean(),
  sale: z.object({ orderSerial: z.int(), short: z.boolean() }).nullable(),
});

export type Checkout = z.infer<typeof checkoutSchema>;
