import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';
import { storedLine } from '../pricing/line.stored.ts';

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
});

/** A quote as the admin's list shows it. */
export const storedQuoteRow = storedQuote
  .pick({ serial: true, number: true, revision: true, status: true, expiresOn: true, requestedAt: true })
  .extend({ company: text, units: z.int(), total: z.int() });

/** The latest numbers given to quotes, oldest first. A second submit finds the first by its fingerprint. */
export const storedQuoteNumbers = z.array(z.strictObject({ serial: z.int(), fingerprint: text }));

export type Quote = z.infer<typeof storedQuote>;
export type QuoteRow = z.infer<typeof storedQuoteRow>;
export type QuoteNumbers = z.infer<typeof storedQuoteNumbers>;
