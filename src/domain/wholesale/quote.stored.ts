import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedEvent } from '../history.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';
import { storedCustomer } from '../customers/customer.stored.ts';

const text = z.string();

export const storedQuote = z.strictObject({
  serial: z.int(),
  number: text,
  /** The secret in the link to the quote's page. */
  token: text,
  requestedAt: z.number(),
  /** Rises whenever staff change the quote, and when it is paid. */
  revision: z.int(),
  status: z.enum(['requested', 'sent', 'declined', 'paid']),
  /** The buyer's details. A field that the buyer did not fill in is empty. */
  business: z.strictObject({
    companyName: text,
    contactPerson: text,
    email: text,
    phone: text,
    industry: text,
    shippingAddress: text,
    neededByDate: text,
    specialInstructions: text,
  }),
  lines: z.array(storedLine),
  terms: z.strictObject({ discountPercent: z.int(), shipping: z.int() }),
  /** The staff's message to the buyer. */
  note: text,
  shipBy: text,
  /** The last day on which the quote can be paid, in the shop's time zone. */
  expiresOn: text,
  /** True if the goods come out of retail stock, false if they are made to order. */
  fromShelf: z.boolean(),
  /** True if the buyer is a reseller, and pays no sales tax. */
  taxExempt: z.boolean(),
  /**
   * True for a pay link (a link at which a retail shopper pays for an order that staff drew up), as opposed to a
   * wholesale quote. It becomes an ordinary retail order, and `business` has at most a name and an e-mail address.
   */
  isRetail: z.boolean(),
  /**
   * Set on a pay link that asks for the price difference after an exchange: the exchanged order's serial, the
   * position of the order line, the number of units, and the difference per unit at list prices.
   */
  settles: z.strictObject({ serial: z.int(), line: z.int(), quantity: z.int(), listed: z.int() }).optional(),
  /** The checkout in which the quote is being paid. A quote has at most one at a time. */
  checkoutId: text.nullable(),
  /** Once the quote is paid, its order's number and the URL path of the order's page. */
  order: z.strictObject({ number: text, path: text }).nullable(),
  /** Once the quote is paid, its order's totals, which include any tax. */
  charged: storedTotals.optional(),
  history: z.array(storedEvent),
  /**
   * Set from when staff mark the quote as paid by bank transfer until its order is made. Nobody can pay or
   * change the quote meanwhile. `requestKey` is the idempotency key of the API request that marked the quote as
   * paid.
   */
  transfer: z.strictObject({ by: text, customer: storedCustomer, requestKey: text }).nullable(),
  /** The latest API requests that made or changed the quote, so that a repeated request is applied only once. */
  requests: storedRequests,
});

/** One quote's row in the quote index, from which the admin's list is shown. */
export const storedQuoteRow = storedQuote
  .pick({ serial: true, number: true, revision: true, status: true, expiresOn: true, requestedAt: true })
  .extend({ company: text, units: z.int(), total: z.int() });

/**
 * The last serial given to a quote, and the latest API requests that created a quote. Each request's `result`
 * is the serial of the quote that it created.
 */
export const storedQuoteNumbers = z.strictObject({ lastSerial: z.int(), requests: storedRequests });

export type Quote = z.infer<typeof storedQuote>;
export type QuoteRow = z.infer<typeof storedQuoteRow>;
export type QuoteNumbers = z.infer<typeof storedQuoteNumbers>;
