import { z } from 'zod';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedWholesale } from '../orders/order.stored.ts';
import { storedDelivery } from '../pricing/delivery.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';

/** The details that a shopper pays with: the customer, the delivery, and the totals that result. */
const storedDeal = z.strictObject({
  customer: storedCustomer.nullable(),
  delivery: storedDelivery,
  totals: storedTotals,
  /** True if the discount code saves money at this shipping rate, so that paying spends one of its uses. */
  usesCode: z.boolean(),
});

/**
 * A checkout: a frozen copy of a bag or a quote, to be paid for. It has at most one payment and one order.
 */
export const storedCheckout = z.strictObject({
  // The customer, delivery and totals that the checkout opened with or, once it is sold, was paid with.
  ...storedDeal.shape,
  id: z.string(),
  /** Identifies the shopper's browser: a hash of the secret in its cookie. */
  browserId: z.string(),
  lines: z.array(storedLine),
  wholesale: storedWholesale,
  /**
   * The discount code of which the checkout reserves one use. `uses` is the code's limit, or null for none.
   */
  discount: z.strictObject({ code: z.string(), uses: z.int().nullable() }).nullable(),
  /** By product id, the most units that one customer may buy. Left out if no product has such a limit. */
  limits: z.record(z.string(), z.int()).optional(),
  /** The serial of the quote or pay link that is being paid. Null when a bag is. */
  quoteSerial: z.int().nullable(),
  /**
   * Who entered the order, and how, if staff did. Set only in checkouts stored by release 2 of the shop,
   * which made a checkout for each such order.
   */
  entered: z.strictObject({ by: z.string(), handedOver: z.boolean(), note: z.string() }).nullable(),
  openedAt: z.number(),
  /** When the checkout's hold on the stock expires. */
  expiresAt: z.number(),
  paymentId: z.string().nullable(),
  /**
   * Each set of details that the checkout has been priced with, by id. The Stripe payment carries the id of
   * the set whose total it charges. `taxId` is the id of Stripe's tax calculation.
   */
  deals: z.record(z.string(), storedDeal.extend({ taxId: z.string().nullable() })),
  /** The key in `deals` of the details that were saved last. */
  lastDeal: z.string().nullable(),
  /** The ids of Stripe's events for declined cards. Too many declines cancel the checkout. */
  declines: z.array(z.string()),
  /** True once the checkout can no longer be paid. */
  cancelled: z.boolean(),
  /**
   * Set once the checkout is paid and its units are deducted from stock. `short` is true if units or uses of
   * the discount code had run out, and `missing` is the number of units lacking for each line.
   */
  sold: z.strictObject({ orderSerial: z.int(), short: z.boolean(), missing: z.array(z.int()) }).nullable(),
});

export type Checkout = z.infer<typeof storedCheckout>;

export type Deal = z.infer<typeof storedDeal>;
