import { z } from 'zod';

/** A code that shoppers type, or an offer that applies by itself. */
export const storedDiscount = z.strictObject({
  /** What shoppers type. For an automatic offer, the name that their bag and their order show. */
  code: z.string(),
  automatic: z.boolean().optional(),
  /** What it gives: a percentage off, an amount off in cents, "buy X, get Y", or free shipping. */
  gives: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('percent'), percent: z.int() }),
    z.strictObject({ kind: z.literal('amount'), amount: z.int() }),
    // For each `buy` + `get` units that are covered, `percent` comes off the `get` cheapest.
    z.strictObject({ kind: z.literal('buyGet'), buy: z.int(), get: z.int(), percent: z.int() }),
    // `rates` has the ids of the shipping rates that become free. Left out, every rate does.
    z.strictObject({ kind: z.literal('shipping'), rates: z.array(z.string()).optional() }),
  ]),
  /** The smallest subtotal that the code applies to, in cents. */
  minimum: z.int(),
  /** The fewest units that the bag must have of the products that are covered. */
  minimumQuantity: z.int().optional(),
  /** When the code starts and stops working, in the shop's time zone. Null for no such bound. */
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
  /** How many times the code can be used in all. Null for no limit. */
  uses: z.int().nullable(),
  oncePerCustomer: z.boolean(),
  /**
   * The discount covers these product ids, and everything in `categories` (names) and `collections` (slugs). If all
   * three lists are empty, it covers every product.
   */
  products: z.array(z.int()),
  categories: z.array(z.string()),
  collections: z.array(z.string()).optional(),
  active: z.boolean(),
});

export type Discount = z.infer<typeof storedDiscount>;

/**
 * One customer's claims on once-per-customer discount codes. Maps each code to the id of the checkout that last
 * claimed the code. That checkout's state says whether the code was really spent.
 */
export const storedCodeClaims = z.record(z.string(), z.string());
