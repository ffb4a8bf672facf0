import { z } from 'zod';

const checkoutId = z.string();
const at = z.number();
/**
 * A product variant. `openingStock` is its quantity in the catalogue file, which is used until the stock
 * document has a count for this SKU.
 */
const counted = z.strictObject({ sku: z.string(), openingStock: z.int() });
/** A discount code and its limit of uses, which is null if it has none. */
const discount = z.strictObject({ code: z.string(), uses: z.int().nullable() }).nullable();

/**
 * A change that a checkout makes to the stock: hold units, release holds, sell units, or mark a sale as
 * finished. It is plain data, so that another request can apply it, and is safe to repeat.
 */
const storedStep = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('hold'),
    checkoutId,
    at,
    expiresAt: z.number(),
    /** A hash of the shopper's network address. */
    client: z.string(),
    /** The most holds that one network address may have at a time. */
    mostHolds: z.int(),
    /** The variants and quantities to hold. */
    wanted: z.array(
      counted.extend({
        name: z.string(),
        size: z.string().nullable(),
        color: z.string().nullable(),
        quantity: z.int(),
      }),
    ),
    /**
     * The products being bought, with all their variants. These are used to limit the share of a product's
     * stock that one network address may hold.
     */
    products: z.array(z.strictObject({ id: z.int(), name: z.string(), variants: z.array(counted) })),
    discount,
    /** The checkouts that this one has cancelled, whose holds are released in the same write. */
    displaced: z.array(checkoutId),
  }),
  z.strictObject({ kind: z.literal('release'), checkoutIds: z.array(checkoutId) }),
  z.strictObject({
    kind: z.literal('sell'),
    checkoutId,
    at,
    /** The member of staff who entered the sale, or null for a shopper's own. */
    by: z.string().nullable(),
    units: z.array(z.strictObject({ productId: z.int(), sku: z.string(), quantity: z.int() })),
    discount,
    /** The start of the order's number, such as "PS", for the stock history. */
    orderPrefix: z.string(),
  }),
  z.strictObject({ kind: z.literal('finish'), checkoutId, at }),
]);

/** A place in the queue of requests that are waiting to change the stock. */
export const storedTicket = z.strictObject({
  /**
   * The change to apply. Null for a change that is not a step: the request then asks for the queue's lease
   * (its write lock) and makes the change itself.
   */
  step: storedStep.nullable(),
  /** When the ticket was written. A ticket that is too old is ignored. */
  filedAt: z.number(),
  /**
   * The serial number of the latest order when the ticket was written. The stock document avoids applying a
   * sale twice by listing recent sales. If any sale made after this order has dropped off that list, the
   * ticket is ignored, since the dropped sale could be the ticket's own.
   */
  after: z.int(),
});

export type StockStep = z.infer<typeof storedStep>;
export type Ticket = z.infer<typeof storedTicket>;
