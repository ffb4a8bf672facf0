import { z } from 'zod';
import { optionSchema, skuSchema } from '../catalogue/product.schema.ts';
import { emailSchema } from '../customers/customer.schema.ts';
import { priceSchema } from '../money.schema.ts';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { INDUSTRIES, MAX_UNITS_PER_SIZE } from './bulk.ts';

/** Makes a text field optional: a missing, null or blank value becomes the empty string. */
function optional(schema: z.ZodType<string, string>): z.ZodType<string, string | null | undefined> {
  return z
    .string()
    .nullish()
    .transform((text) => text?.trim() ?? '')
    .pipe(z.union([z.literal(''), schema]));
}

const day = z.iso.date('must be a date such as 2026-12-01');
const paragraph = z.string().max(2000, 'must be at most 2000 characters');
const units = z.int().min(0).max(MAX_UNITS_PER_SIZE);
const MAX_LINES = 500;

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

/**
 * A buyer's request for a quote. Any other field that is sent, `pricing` and `unitPrice` included, is
 * ignored.
 */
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
    .max(MAX_LINES),
  /**
   * The total that the buyer's page showed. If prices have changed since, the request is refused with the new
   * total.
   */
  seenTotal: z.int().nonnegative().optional(),
});

/** An edit of a quote by staff. `revision` is the quote's revision number as they saw it, to detect a conflict. */
export const revisionSchema = z.object({
  terms: z.object({ discountPercent: z.int().min(0).max(99), shipping: priceSchema }),
  note: paragraph,
  shipBy: day,
  expiresOn: day,
  fromShelf: z.boolean(),
  taxExempt: z.boolean().optional(),
  revision: z.int().min(1).max(1_000_000),
  lines: z.array(z.object({ sku: skuSchema, quantity: units, unitPrice: priceSchema })).max(MAX_LINES),
  send: z.boolean(),
});

export type QuoteRequest = z.infer<typeof quoteRequestSchema>;
export type Revision = z.infer<typeof revisionSchema>;
