import { z } from 'zod';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedWholesale } from '../orders/order.stored.ts';
import { storedDelivery } from '../pricing/delivery.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';
import { storedSource } from '../traffic/traffic.stored.ts';

/** What a shopper chooses at checkout: the customer, the delivery, and the totals that result. */
const storedDetails = z.strictObject({
  customer: storedCustomer.nullable(),
  delivery: storedDelivery,
  totals: storedTotals,
  /** True if the discount code saves money at this shipping rate, so that paying spends one of its uses. */
  usesCode: z.boolean(),
});

/**
 * A payment attempt: the details submitted by one press of the Pay button. It is never changed once stored.
 * `taxId` is the id of Stripe's tax calculation.
 */
const storedAttempt = storedDetails.extend({ taxId: z.string().nullable() });

/**
 * A checkout: a frozen copy of a bag or a quote, to be paid for. At any time, at most one of its payments can
 * be paid. It has at most one order.
 */
export const storedCheckout = z.strictObject({
  // The customer, delivery and totals that the checkout opened with or, once it is sold, was paid with.
  ...storedDetails.shape,
  id: z.string(),
  /** Identifies the shopper's browser: a hash of the secret in its cookie. */
  browserId: z.string(),
  lines: z.array(storedLine),
  wholesale: storedWholesale,
  /** The traffic source (campaign or referring site) that brought the shopper, copied from the bag. */
  source: storedSource.optional(),
  /**
   * The discount code of which the checkout reserves one use. `uses` is the code's limit, or null for none.
   */
  discount: z.strictObject({ code: z.string(), uses: z.int().nullable() }).nullable(),
  /** By product id, the most units that one customer may buy. Left out if no product has such a limit. */
  limits: z.record(z.string(), z.int()).optional(),
  /**
   * The serial number of the wholesale quote or pay link (a quote for a retail shopper) that is being paid.
   * Null when the checkout is for a bag.
   */
  quoteSerial: z.int().nullable(),
  /**
   * Who entered the order, and how, if staff did. Set only in checkouts stored by release 2 of the shop,
   * which made a checkout for each such order.
   */
  entered: z.strictObject({ by: z.string(), handedOver: z.boolean(), note: z.string() }).nullable(),
  /**
   * The ids of earlier, cancelled checkouts of the same bag or quote. The stock that they reserved is
   * released in the same write that reserves stock for this checkout.
   */
  replaces: z.array(z.string()),
  openedAt: z.number(),
  /** When the checkout's hold on the stock expires. */
  expiresAt: z.number(),
  /** The payment attempts, by id. Each Stripe payment carries the id of the attempt that it is for. */
  attempts: z.record(z.string(), storedAttempt),
  /** The latest attempt. Null if there is none, or if Stripe failed to make its payment. */
  attemptId: z.string().nullable(),
  /** The only payment that can be paid. A shopper gets its client secret only after it is recorded here. */
  paymentId: z.string().nullable(),
  /**
   * The latest tax calculations, kept because Stripe charges for each. `key` is a hash of the address and the
   * totals before tax.
   */
  taxCalculations: z.array(z.strictObject({ key: z.string(), taxId: z.string(), totals: storedTotals })),
  /** Once the checkout is paid, the id of its tax calculation, if it has one. */
  taxId: z.string().optional(),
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

export type OrderDetails = z.infer<typeof storedDetails>;
export type Attempt = z.infer<typeof storedAttempt>;
