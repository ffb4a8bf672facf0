import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedEvent } from '../history.stored.ts';
import { storedLine } from '../pricing/line.stored.ts';
import { storedCustomer } from '../customers/customer.stored.ts';

const text = z.string();

export const storedQuote = z.strictObject({
  serial: z.int(),
  number: text,
  /** The secret in the link to the quote's page. */
  token: text,
  requestedAt: z.number(),
  /** Rises whenever staff change it, and when it is paid. */
  revision: z.int(),
  status: z.enum(['requested', 'sent', 'declined', 'paid']),
  /** What the buyer did not say is empty. */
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
  note: text,
  shipBy: text,
  /** The last day on which it can be paid, in the shop's time zone. */
  expiresOn: text,
  /** Otherwise it is made to order, and takes no retail stock. */
  fromShelf: z.boolean(),
  /** Its buyer is a reseller, and pays no sales tax. */
  taxExempt: z.boolean(),
  /** A pay link that staff made for a shopper. Its order is like any from the shop, and `business` has at most a name and an e-mail. */
  isRetail: z.boolean(),
  /** For a link that asks for the difference after an exchange. */
  settles: z.strictObject({ serial: z.int(), line: z.int(), quantity: z.int(), listed: z.int() }).optional(),
  checkoutId: text.nullable(),
  order: z.strictObject({ number: text, path: text }).nullable(),
  history: z.array(storedEvent),
  /** Set from when staff mark the quote as paid by bank transfer until its order is made. Nobody can pay or change it meanwhile. */
  transfer: z.strictObject({ by: text, customer: storedCustomer, requestKey: text }).nullable(),
  /** The latest changes that staff asked for. */
  requests: storedRequests,
});

/** A quote as the admin's list shows it. */
export const storedQuoteRow = storedQuote
  .pick({ serial: true, number: true, revision: true, status: true, expiresOn: true, requestedAt: true })
  .extend({ company: text, units: z.int(), total: z.int() });

/** The last serial given to a quote, and the latest requests for one, each with the serial that it got as its result. */
export const storedQuoteNumbers = z.strictObject({ lastSerial: z.int(), requests: storedRequests });

export type Quote = z.infer<typeof storedQuote>;
export type QuoteRow = z.infer<typeof storedQuoteRow>;
export type QuoteNumbers = z.infer<typeof storedQuoteNumbers>;
