import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedStaffOrder } from '../orders/order-draft.stored.ts';

const count = z.int().nonnegative();

const storedHold = z.strictObject({
  checkoutId: z.string(),
  units: z.array(z.strictObject({ sku: z.string(), quantity: count })),
  /** The discount code of which it holds one use. */
  code: z.string().nullable(),
  expiresAt: z.number(),
  /** A hash of the shopper's network address, for the limit on open holds. */
  client: z.string(),
  /** It lapsed, and is kept a little longer for this checkout, which is cancelling its payment. */
  heir: z.string().optional(),
});

/** A sale whose units have left the shelf. */
const storedSoldHold = z.strictObject({
  /** The checkout that was paid or, for a sale by staff, an id of the sale's own. */
  checkoutId: z.string(),
  orderSerial: z.int(),
  /** There were fewer units, or uses of its code, than were paid for. */
  short: z.boolean(),
  /** For each of its lines, how many units the shelf lacked. */
  missing: z.array(count),
  /** When the order, its mail and the bag were all seen to. Null while there is work left. */
  finishedAt: z.number().nullable(),
  /** A sale by staff has no checkout, so its order waits here until the sale is finished. */
  staffOrder: storedStaffOrder.optional(),
});

/** One change to one variant's units for sale. */
export const storedStockChange = z.strictObject({
  /** Counts all of the shop's changes. */
  serial: z.int(),
  sku: z.string(),
  at: z.number(),
  by: z.string().nullable(),
  why: z.string(),
  change: z.int(),
  /** The units for sale after it. */
  left: count,
});

/** All counts and holds are one document, so that a whole bag is held or sold in one write, or not at all. */
export const storedStock = z.strictObject({
  /** Units for sale, held ones included. A SKU that is missing still has its opening stock. */
  shelf: z.record(z.string(), count),
  /** By discount code, held uses included. A code that is missing still has all its uses. */
  usesLeft: z.record(z.string(), count),
  /** By discount code: the limit that `usesLeft` counts down from, which staff may since have changed. */
  usesFrom: z.record(z.string(), count),
  /** By SKU: the id of the save in which staff last counted it. */
  lastCount: z.record(z.string(), z.string()),
  /** By SKU: how many fewer staff counted than were to ship. Units that come in make that up first. */
  lacking: z.record(z.string(), count),
  holds: z.array(storedHold),
  /** By network and product: the checkouts that it has opened lately, and not paid for. */
  unpaid: z.record(z.string(), z.strictObject({ count, since: z.number(), until: z.number() })),
  queue: z.strictObject({
    /** Who is applying the tickets, and how many batches they have written. */
    lease: z.strictObject({ holder: z.string(), round: count }).nullable(),
    /** The tickets that have had their turn, and may not have been deleted yet. */
    decided: z.array(z.string()),
  }),
  soldHolds: z.array(storedSoldHold),
  /** The latest counts, deliveries, restocks, exchanges and sales by staff, so that none is made twice. */
  requests: storedRequests,
  /** Noted in the write that makes them, and kept here only until housekeeping has filed them. */
  changes: z.array(storedStockChange),
  /** The serial of the latest change. */
  lastChange: z.int(),
  lastOrderSerial: z.int(),
});

export type Stock = z.infer<typeof storedStock>;
export type Hold = z.infer<typeof storedHold>;
export type SoldHold = z.infer<typeof storedSoldHold>;

export type StockChange = z.infer<typeof storedStockChange>;
