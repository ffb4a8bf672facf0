// The records that an owner brings from Shopify. The admin reads each file in the browser, and sends these.
import { z } from 'zod';
import { emailSchema } from '../customers/customer.schema.ts';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { discountSchema } from '../discounts/discount.schema.ts';
import { IMPORT_LIMITS, MAX_LENGTHS } from './limits.ts';

const cents = z.int().min(0).max(999_999_999);
const name = lineOfText(MAX_LENGTHS.name);
const note = z.string().max(MAX_LENGTHS.note);
/** The lines of a postal address, as on a parcel, with any phone number last. */
const address = z.array(lineOfText(MAX_LENGTHS.line)).max(8);
const emailOrNone = z.union([z.literal(''), emailSchema]);

const orderSchema = z.object({
  /** The order's name at Shopify, such as "#1001". */
  number: requiredLine(MAX_LENGTHS.reference),
  /** The day on which it was placed, as the file writes it: in the time zone of the Shopify shop. */
  day: z.iso.date(),
  email: emailOrNone,
  name,
  address,
  /** False if the money never arrived, as when a payment is pending, voided or expired. */
  isPaid: z.boolean(),
  isCancelled: z.boolean(),
  /** True if some of it has yet to ship, and it was neither cancelled nor refunded in full. */
  isUnshipped: z.boolean(),
  lines: z
    .array(
      z.object({
        name: lineOfText(MAX_LENGTHS.line),
        sku: lineOfText(MAX_LENGTHS.reference),
        quantity: z.int().min(0).max(999_999),
        unitPrice: cents,
      }),
    )
    .min(1)
    .max(IMPORT_LIMITS.linesPerOrder),
  discount: cents,
  discountCode: lineOfText(MAX_LENGTHS.line),
  shipping: cents,
  tax: cents,
  total: cents,
  refunded: cents,
  note,
});

const customerSchema = z.object({
  email: emailSchema,
  name,
  address,
  tags: z.array(requiredLine(MAX_LENGTHS.tag)).max(IMPORT_LIMITS.tags),
  note,
  /** Whether they agreed to marketing e-mail. */
  acceptsMail: z.boolean(),
});

const giftCardSchema = z.object({
  /** Identifies the card within the file. It is the same in every export, however the exported file was saved. */
  reference: requiredLine(MAX_LENGTHS.line),
  /** The end of its code at Shopify. */
  lastCharacters: lineOfText(20),
  email: emailOrNone,
  balance: z.int().min(1).max(IMPORT_LIMITS.giftCardBalance),
});

export const importSchema = z.object({
  orders: z.array(orderSchema).max(IMPORT_LIMITS.ordersAtOnce).default([]),
  customers: z.array(customerSchema).max(IMPORT_LIMITS.customersAtOnce).default([]),
  giftCards: z.array(giftCardSchema).max(IMPORT_LIMITS.giftCardsAtOnce).default([]),
  discounts: z.array(discountSchema).max(IMPORT_LIMITS.discounts).default([]),
  preview: z.boolean().default(false),
});

export type OrderToImport = z.infer<typeof orderSchema>;
export type CustomerToImport = z.infer<typeof customerSchema>;
export type GiftCardToImport = z.infer<typeof giftCardSchema>;
