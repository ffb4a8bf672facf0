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
  toShip: z.int(),
});

/** Money that went back, on the day that it did. */
const storedRepayment = z.strictObject({
  kind: z.enum(['refund', 'chargeback']),
  day: z.string(),
  amount: z.int(),
  /** The part of the amount that was tax. */
  tax: z.int(),
  lines: z.array(storedLineUnits),
});

/** All that the stock and the reports need of an order, so that they need not open it. */
const storedOrderFigures = z.strictObject({
  paymentId: z.string(),
  paidBy: storedOrder.shape.payment.shape.kind,
  /** Otherwise its items are made to order, and are in no count. */
  fromShelf: z.boolean(),
  paid: z.int(),
  totals: storedTotals,
  /** Empty without an address. */
  state: z.string(),
  items: z.array(storedItem),
  repayments: z.array(storedRepayment),
  /** The units that were cancelled, refunded or returned, on the day that they were. */
  givenUp: z.array(storedLineUnits.extend({ day: z.string() })),
  /** A parcel is on its way. */
  inTransit: z.boolean(),
  /** The step that its return is at, if it has one that is open. */
  openReturn: z.enum(['requested', 'approved']).nullable(),
  waitsForReturn: z.boolean(),
  /** The name of its rate, if that is not the usual one. */
  rate: z.string().nullable(),
  waitsForPickUp: z.boolean(),
  /** For a pre-order that has yet to ship. */
  packFrom: z.string().optional(),
});

/** An order as the admin's list shows it. */
export const storedOrderRow = z.strictObject({
  serial: z.int(),
  version: z.int(),
  number: z.string(),
  day: z.string(),
  shipBy: z.string(),
  name: z.string(),
  email: z.string(),
  status: storedStatus,
  total: z.int(),
  /** What was paid, less refunds. */
  net: z.int(),
  wholesale: z.boolean(),
  test: z.boolean(),
  flagged: z.boolean(),
  disputed: z.boolean(),
  /** Null in a row of an older format, until its order has been read again. */
  books: storedOrderFigures.nullable(),
});

/** What one page of the index holds, so that most pages need never be opened. */
export const storedPageSummary = z.strictObject({
  version: z.int(),
  counts: z.strictObject({ all: z.int(), open: z.int(), attention: z.int() }),
  /** How many of its orders were placed on each day. */
  ordersByDay: z.record(z.string(), z.int()),
  /** Null while any of its rows has no books. */
  books: z
    .strictObject({
      /** By SKU. */
      toShip: z.record(z.string(), z.int()),
      /** How many open orders must ship by each day. */
      openByDay: z.record(z.string(), z.int()),
      /** How many pre-orders are to be packed from each day. */
      preOrdersByDay: z.record(z.string(), z.int()).optional(),
      /** The days on which money or units came back. */
      laterDays: z.array(z.string()),
      counts: z.strictObject({ shipped: z.int(), returns: z.int(), requested: z.int() }),
    })
    .nullable(),
});

export type OrderRow = z.infer<typeof storedOrderRow>;
export type PageSummary = z.infer<typeof storedPageSummary>;

export type OrderFigures = z.infer<typeof storedOrderFigures>;
export type Repayment = z.infer<typeof storedRepayment>;
