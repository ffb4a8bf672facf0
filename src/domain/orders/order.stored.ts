import { z } from 'zod';
import { customerSchema } from '../customers/customer.schema.ts';
import { centsSchema } from '../money.schema.ts';
import { orderLineSchema, totalsSchema } from '../pricing/line.stored.ts';
import { requiredLine } from '../text.schema.ts';
import { STATUSES } from './order-status.ts';
import { CARRIERS } from './shipment.ts';

/** The quote that a checkout or an order came from. Null for retail. */
export const wholesaleSchema = z
  .object({
    quoteSerial: z.int(),
    quoteNumber: z.string(),
    revision: z.int(),
    company: z.string(),
    shipBy: z.iso.date(),
    fromShelf: z.boolean(),
  })
  .nullable();

export const shipmentSchema = z.object({
  carrier: z.enum(CARRIERS),
  trackingNumber: requiredLine(60),
});

/** So many units of the line at that position. */
export const lineShareSchema = z.object({
  line: z.int().min(0).max(9999),
  quantity: z.int().min(1).max(1_000_000),
});

const refundSchema = z.object({
  /** The shop's id for a refund that began here, and Stripe's for one that began there. */
  id: z.string(),
  at: z.number(),
  amount: centsSchema,
  /** "requested" until Stripe has been heard from. Even "succeeded" may turn into "failed". */
  status: z.enum(['requested', 'pending', 'succeeded', 'failed']),
  lines: z.array(lineShareSchema),
  /** What it gives back of the shipping and the tax, and what it keeps as the restocking fee. */
  shipping: centsSchema,
  tax: centsSchema.default(0),
  fee: centsSchema,
  cancels: z.boolean(),
  restock: z.enum(['no', 'due', 'done']),
});

export const orderSchema = z.object({
  serial: z.int(),
  number: z.string(),
  /** Rises with each change, so that a list can tell the newer of two copies. */
  version: z.int(),
  /** The secret in the link to the order's page. */
  token: z.string(),
  placedAt: z.number(),
  shipBy: z.iso.date(),
  status: z.enum(STATUSES),
  browserId: z.string(),
  customer: customerSchema.nullable(),
  /** What stays of a customer who asked to be erased: sales tax is owed by state. */
  erased: z.object({ state: z.string() }).nullable().default(null),
  lines: z.array(orderLineSchema),
  totals: totalsSchema,
  wholesale: wholesaleSchema,
  discountCode: z.string().nullable().default(null),
  payment: z.object({
    id: z.string(),
    amount: centsSchema,
    card: z.object({ brand: z.string(), last4: z.string() }).nullable(),
  }),
  /** What staff must look into. */
  flags: z.array(z.enum(['no_address', 'wrong_amount', 'short_of_stock', 'refund_failed'])),
  shipment: shipmentSchema.nullable(),
  refunds: z.array(refundSchema),
  /** The units that refunds have put back on the shelf. */
  restocked: z.array(lineShareSchema),
  dispute: z.object({ status: z.enum(['open', 'won', 'lost']), dueBy: z.number().nullable() }).nullable(),
  /** An exchange whose stock has yet to be moved. */
  exchange: lineShareSchema.extend({ id: z.string(), to: orderLineSchema }).nullable(),
  /** The exchanges that have been decided, so that a repeated request is not made again. */
  exchanged: z.array(z.object({ id: z.string(), made: z.boolean() })),
  note: z.string(),
  history: z.array(z.object({ at: z.number(), text: z.string() })),
});

export type Shipment = z.infer<typeof shipmentSchema>;
export type LineShare = z.infer<typeof lineShareSchema>;
export type Refund = z.infer<typeof refundSchema>;

export type Order = z.infer<typeof orderSchema>;
