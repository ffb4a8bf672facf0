import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedStaffOrder } from '../orders/order-draft.stored.ts';

const count = z.int().nonnegative();

/** Units that are reserved for a checkout while its shopper pays. */
const storedHold = z.strictObject({
  checkoutId: z.string(),
  units: z.array(z.strictObject({ sku: z.string(), quantity: count })),
  /** The discount code of which the hold reserves one use, if any. */
  code: z.string().nullable(),
  expiresAt: z.number(),
  /** A hash of the shopper's network address, for the limit on open holds. */
  client: z.string(),
  /**
   * The id of another checkout that has claimed this hold after it expired. The hold is extended a little
   * while that checkout cancels the hold's payment.
   */
  heir: z.string().optional(),
});

/** A sale whose units have been deducted from stock. It is kept until shortly after its order is complete. */
const storedSoldHold = z.strictObject({
  /** The checkout that was paid or, for a sale by staff, an id of the sale's own. */
  checkoutId: z.string(),
  orderSerial: z.int(),
  /** True if fewer units, or fewer uses of the discount code, were left than were paid for. */
  short: z.boolean(),
  /** For each line of the sale, how many units were not physically in stock. */
  missing: z.array(count),
  /**
   * When the sale's last step was done: creating the order, queueing its e-mails and removing the paid units
   * from the bag. Null while any of that is left to do.
   */
  finishedAt: z.number().nullable(),
  /** A sale by staff has no checkout, so its order waits here until the sale is finished. */
  staffOrder: storedStaffOrder.optional(),
});

/** One change to one variant's units for sale. */
export const storedStockChange = z.strictObject({
  /** The change's number, in one sequence for the whole shop. */
  serial: z.int(),
  sku: z.string(),
  at: z.number(),
  by: z.string().nullable(),
  why: z.string(),
  /** The units added, or removed if negative. */
  change: z.int(),
  /** The units for sale after the change. */
  left: count,
  /** The variant's `lacking` after the change, if it had any. */
  lacking: count.optional(),
  /** For a variant on pre-order, its spare units after the change. */
  spare: count.optional(),
});

/** All counts and holds are one document, so that a whole bag is held or sold in one write, or not at all. */
export const storedStock = z.strictObject({
  /**
   * By SKU: the units for sale, including held ones. A SKU that is not listed still has the catalogue's
   * opening stock.
   */
  shelf: z.record(z.string(), count),
  /**
   * By discount code: the uses left, including held ones. A code that is not listed still has all its uses.
   */
  usesLeft: z.record(z.string(), count),
  /** By discount code: the limit that `usesLeft` counts down from, which staff may since have changed. */
  usesFrom: z.record(z.string(), count),
  /** By SKU: the id of the save in which staff last counted it. */
  lastCount: z.record(z.string(), z.string()),
  /** The SKUs that have sold since staff last counted them, or that had units to ship at that count. */
  soldSinceCount: z.array(z.string()),
  /**
   * By SKU: the units that were sold and are not physically in stock, as for a pre-order, or when staff count
   * fewer than the orders need. Incoming units cover these first.
   */
  lacking: z.record(z.string(), count),
  /**
   * Set on data from a version of this software that recorded missing units only on their orders. It is cleared
   * once server/orders/shortfalls.ts has added those units to `lacking`.
   */
  lacksOlderShortfalls: z.literal(true).optional(),
  /**
   * The SKUs that are on pre-order, each with its spare units: those physically in stock that no order needs. For
   * these SKUs, `shelf` is how many more can be pre-ordered, and says nothing about physical stock.
   */
  preOrders: z.record(z.string(), count),
  holds: z.array(storedHold),
  /**
   * By network address and product: how many checkouts were opened lately and not paid. `since` is when the
   * first was opened, and `until` is when the record is forgotten.
   */
  unpaid: z.record(z.string(), z.strictObject({ count, since: z.number(), until: z.number() })),
  /**
   * The state of the queue that server requests wait in when many of them change the stock at once. Each
   * waiting change is stored as a ticket.
   */
  queue: z.strictObject({
    /**
     * The lock on the queue. `holder` is the server request that is applying the waiting changes, and `round`
     * is how many batches it has written.
     */
    lease: z.strictObject({ holder: z.string(), round: count }).nullable(),
    /** The ids of the tickets that have been processed, and might not have been deleted yet. */
    decided: z.array(z.string()),
  }),
  /** The sales that are unfinished or recently finished. */
  soldHolds: z.array(storedSoldHold),
  /**
   * The API requests that made the latest counts, deliveries, restocks and exchanges, so that none is applied
   * twice.
   */
  requests: storedRequests,
  /**
   * Recent changes to counts, each added in the write that makes it. A scheduled job moves them to the stock
   * history, which is stored separately.
   */
  changes: z.array(storedStockChange),
  /** The serial of the latest change. */
  lastChange: z.int(),
  /**
   * The serial of the latest order. It is kept here so that one write both sells units and numbers the order.
   */
  lastOrderSerial: z.int(),
  /** Set while a restore from a backup keeps checkout closed. */
  restoring: z
    .strictObject({
      /**
       * What the restore found to be lost: nothing, this stock record, or the orders as well. Unless it is
       * 'nothing', this stock is a backup's copy, and counts must not change until the orders since the backup
       * have been applied.
       */
      lost: z.enum(['nothing', 'stock', 'everything']),
      /** When the backup was taken. */
      takenAt: z.number(),
      /** True once the backup's data has been copied back, and only the reconciliation with Stripe is left. */
      isCopied: z.boolean(),
    })
    .optional(),
});

export type Stock = z.infer<typeof storedStock>;
export type Hold = z.infer<typeof storedHold>;
export type SoldHold = z.infer<typeof storedSoldHold>;

export type StockChange = z.infer<typeof storedStockChange>;
