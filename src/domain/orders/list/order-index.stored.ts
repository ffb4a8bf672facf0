import { z } from 'zod';
import { storedTotals } from '../../pricing/line.stored.ts';
import { storedOrder, storedLineUnits, storedStatus } from '../order.stored.ts';

const storedItem = z.strictObject({
  productId: z.int(),
  sku: z.string(),
  name: z.string(),
  size: z.string().nullable(),
  color: z.string().nullable(),
  quantity: z.int(),
  unitPrice: z.int(),
  /** How many of the units have yet to ship. */
  toShip: z.int(),
  /** How many of the `toShip` units the shop does not physically have. Left out if none. */
  missing: z.int().optional(),
});

/** A refund or a chargeback, with the day on which the money went back. One that was reversed has a second, negative entry. */
const storedRepayment = z.strictObject({
  kind: z.enum(['refund', 'chargeback']),
  day: z.string(),
  amount: z.int(),
  /** The part of the amount that was tax. */
  tax: z.int(),
  /** Stripe's fee for a chargeback. */
  fee: z.int().optional(),
  /** The part of the amount that went to gift cards or store credit, and not back as money. */
  toGiftCards: z.int().optional(),
  /** The part of the amount that repaid gift cards which the order bought. */
  forGiftCards: z.int().optional(),
  lines: z.array(storedLineUnits),
});

/**
 * The order figures: all that stock counts and reports need of an order, so that they need not read the
 * order.
 */
const storedOrderFigures = z.strictObject({
  paymentId: z.string(),
  paidBy: storedOrder.shape.payment.shape.kind,
  /** True if the items came out of stock. False if they are made to order, and so are in no stock count. */
  fromShelf: z.boolean(),
  /** The amount that was paid, in cents, apart from the gift cards in `totals`. */
  paid: z.int(),
  totals: storedTotals,
  /** The state or region of the customer's address, for sales tax. Empty if the order has no address. */
  state: z.string(),
  source: storedOrder.shape.source,
  items: z.array(storedItem),
  repayments: z.array(storedRepayment),
  /** The units that were cancelled, refunded or returned, each with the day on which that happened. */
  givenUp: z.array(storedLineUnits.extend({ day: z.string() })),
  /** True if a parcel has shipped and has not been delivered. */
  inTransit: z.boolean(),
  /** The stage of the order's open returns: 'approved' only if all of them are. Null if none is open. */
  openReturn: z.enum(['requested', 'approved']).nullable(),
  /** True if a replacement is set aside until the shopper's return arrives. */
  waitsForReturn: z.boolean(),
  /** The name of the order's shipping rate, or null for the default rate. */
  rate: z.string().nullable(),
  /** True if the order is ready and the shopper has yet to collect it. */
  waitsForPickUp: z.boolean(),
  /** Set while the order waits for pre-ordered goods that staff have yet to receive into stock. */
  waitsForGoods: z.literal(true).optional(),
});

/** One order's row in the order index, from which the admin's order list is shown. */
export const storedOrderRow = z.strictObject({
  serial: z.int(),
  version: z.int(),
  number: z.string(),
  /** The day on which the order was placed, in the shop's time zone. */
  day: z.string(),
  shipBy: z.string(),
  name: z.string(),
  email: z.string(),
  status: storedStatus,
  total: z.int(),
  /** What was paid, less refunds and chargebacks. */
  net: z.int(),
  wholesale: z.boolean(),
  /** True if the order was paid in Stripe's test mode. */
  test: z.boolean(),
  /** True if the order has a problem that staff must look into. */
  flagged: z.boolean(),
  disputed: z.boolean(),
  /** The order figures. Null in a row of an older format, until the row is rebuilt from its order. */
  books: storedOrderFigures.nullable(),
});

/**
 * A summary of one page of the order index. A page is one stored document with the rows of a range of order
 * serials. With the summaries, most pages need never be read.
 */
export const storedPageSummary = z.strictObject({
  /** The sum of the rows' versions, which rises with every change to the page. */
  version: z.int(),
  /** How many orders the page has: in all, with units to ship, and flagged or disputed. */
  counts: z.strictObject({ all: z.int(), open: z.int(), attention: z.int() }),
  /** How many of the page's orders were placed on each day. */
  ordersByDay: z.record(z.string(), z.int()),
  /** Set once the search index has this version of the page. */
  isSearchable: z.literal(true).optional(),
  /** Totals of the rows' order figures. Null while any row of the page lacks its figures. */
  books: z
    .strictObject({
      /** By SKU, the units that are sold and have yet to ship. */
      toShip: z.record(z.string(), z.int()),
      /** How many open orders must ship by each day. */
      openByDay: z.record(z.string(), z.int()),

      /** The days on which these orders had a refund, a chargeback, a cancellation or a return. */
      laterDays: z.array(z.string()),
      counts: z.strictObject({
        /** How many orders have a parcel in transit, an open return, and a return that awaits approval. */
        shipped: z.int(),
        returns: z.int(),
        requested: z.int(),
        /**
         * How many orders need units that the shop does not have, and how many of those wait for pre-ordered goods.
         */
        lacking: z.int(),
        preorder: z.int(),
        /** How many were paid in test mode, and have not been cancelled or refunded. */
        test: z.int(),
      }),
    })
    .nullable(),
});

export type OrderRow = z.infer<typeof storedOrderRow>;
export type PageSummary = z.infer<typeof storedPageSummary>;

export type OrderFigures = z.infer<typeof storedOrderFigures>;
export type Repayment = z.infer<typeof storedRepayment>;
