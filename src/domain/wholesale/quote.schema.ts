import { z } from 'zod';
import { optionSchema, skuSchema } from '../catalogue/product.schema.ts';
import { emailSchema } from '../customers/customer.schema.ts';
import { centsSchema } from '../money.schema.ts';
import { orderLineSchema } from '../pricing/line.stored.ts';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { INDUSTRIES, MOST_UNITS_PER_SIZE } from './bulk.ts';

/** Left out, null and empty all mean "not given". */
function optional(schema: z.ZodType<string, string>): z.ZodType<string, string | null | undefined> {
  return z
    .string()
    .nullish()
    .transform((text) => text?.trim() ?? '')
    .pipe(z.union([z.literal(''), schema]));
}

const day = z.iso.date('must be a date such as 2026-12-01');
const paragraph = z.string().max(2000, 'must be at most 2000 characters');
const units = z.int().min(0).max(MOST_UNITS_PER_SIZE);
const price = centsSchema.max(10_000_000);
const MOST_LINES = 500;

const businessSchema = z.object({
  companyName: requiredLine(100),
  contactPerson: requiredLine(100),
  email: emailSchema,
  phone: optional(lineOfText(40)),
  industry: optional(z.enum(INDUSTRIES)),
  shippingAddress: optional(paragraph),
  neededByDate: optional(day),
  specialInstructions: optional(paragraph),
});

/** What else a client sends, its own `pricing` and `unitPrice` included, is dropped. */
export const quoteRequestSchema = z.object({
  businessInfo: businessSchema,
  items: z
    .array(
      z.object({
        productId: z.int().positive(),
        color: optionSchema,
        quantities: z.record(z.string().max(200), units),
      }),
    )
    .max(MOST_LINES),
});

const offerSchema = z.object({
  terms: z.object({ discountPercent: z.int().min(0).max(99), shipping: price }),
  note: paragraph,
  shipBy: day,
  /** The last day on which it can be paid, in the shop's time zone. */
  expiresOn: day,
  /** Otherwise it is made to order, and takes no retail stock. */
  fromShelf: z.boolean(),
});

/** `revision` is the one that staff were looking at. */
export const revisionSchema = offerSchema.extend({
  revision: z.int().min(1).max(1_000_000),
  lines: z.array(z.object({ sku: skuSchema, quantity: units, unitPrice: price })).max(MOST_LINES),
  send: z.boolean(),
});

const status = z.enum(['requested', 'sent', 'declined', 'paid']);

export const quoteSchema = offerSchema.extend({
  serial: z.int(),
  number: z.string(),
  token: z.string(),
  requestedAt: z.number(),
  /** Rises whenever staff change it, and when it is paid. */
  revision: z.int(),
  status,
  business: businessSchema,
  lines: z.array(orderLineSchema),
  checkoutId: z.string().nullable(),
  order: z.object({ number: z.string(), path: z.string() }).nullable(),
});

export const quoteRowSchema = z.object({
  serial: z.int(),
  /** A hash of the request and its day, by which a second submit finds the first. */
  fingerprint: z.string(),
  /** Null between taking the number and storing the quote. */
  summary: z
    .object({
      ...quoteSchema.pick({ number: true, revision: true, status: true, expiresOn: true, requestedAt: true })
        .shape,
      company: z.string(),
      units: z.int(),
      total: centsSchema,
    })
    .nullable(),
});

export type QuoteRequest = z.infer<typeof quoteRequestSchema>;
export type Revision = z.infer<typeof revisionSchema>;
export type Quote = z.infer<typeof quoteSchema>;
export type QuoteRow = z.infer<typeof quoteRowSchema>;
