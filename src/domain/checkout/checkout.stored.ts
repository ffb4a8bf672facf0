import { z } from 'zod';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedWholesale } from '../orders/order.stored.ts';
import { storedDelivery } from '../pricing/delivery.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';

/** For whom, where to, and what it then comes to. */
const storedDeal = z.strictObject({
  customer: storedCustomer.nullable(),
  delivery: storedDelivery,
  totals: storedTotals,
  /** The code saves something at this rate, and so is spent. */
  usesCode: z.boolean(),
});

/** One attempt to pay for a frozen copy of a bag or a quote. It has at most one payment and one order. */
export const storedCheckout = z.strictObject({
  // As it was opened or, once it is sold, as it was paid.
  ...storedDeal.shape,
  id: z.string(),
  browserId: z.string(),
  lines: z.array(storedLine),
  wholesale: storedWholesale,
  /** The code of which it holds a use. */
  discount: z.strictObject({ code: z.string(), uses: z.int().nullable() }).nullable(),
  /** By product id, the most that one customer may have. Left out if none has a limit. */
  limits: z.record(z.string(), z.int()).optional(),
  /** The quote or the pay link that it is for. */
  quoteSerial: z.int().nullable(),
  /** Set only in a checkout of release 2, which made one for each order that staff entered. */
  entered: z.strictObject({ by: z.string(), handedOver: z.boolean(), note: z.string() }).nullable(),
  openedAt: z.number(),
  expiresAt: z.number(),
  paymentId: z.string().nullable(),
  /** By id, one for each price that was asked for. The payment names the one whose amount it has. */
  deals: z.record(z.string(), storedDeal.extend({ taxId: z.string().nullable() })),
  /** The id of the deal that was saved last. */
  lastDeal: z.string().nullable(),
  /** The ids of Stripe's events for cards that were declined. */
  declines: z.array(z.string()),
  /** Nobody can pay for it any more. */
  cancelled: z.boolean(),
  /** Set once it is paid, and its units have left the shelf. */
  sold: z.strictObject({ orderSerial: z.int(), short: z.boolean(), missing: z.array(z.int()) }).nullable(),
});

export type Checkout = z.infer<typeof storedCheckout>;

export type Deal = z.infer<typeof storedDeal>;
