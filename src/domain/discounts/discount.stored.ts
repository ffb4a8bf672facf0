import { z } from 'zod';

export const storedDiscount = z.strictObject({
  code: z.string(),
  /** What the code gives: a percentage off, an amount off in cents, or free shipping. */
  gives: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('percent'), percent: z.int() }),
    z.strictObject({ kind: z.literal('amount'), amount: z.int() }),
    // `rates` has the ids of the shipping rates that become free. Left out, every rate does.
    z.strictObject({ kind: z.literal('shipping'), rates: z.array(z.string()).optional() }),
  ]),
  /** The smallest subtotal that the code applies to, in cents. */
  minimum: z.int(),
  /** When the code starts and stops working, in the shop's time zone. Null for no such bound. */
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
  /** How many times the code can be used in all. Null for no limit. */
  uses: z.int().nullable(),
  oncePerCustomer: z.boolean(),
  /**
   * The code applies to these product ids and to everything in `categories`. If both are empty, it applies to
   * all products.
   */
  products: z.array(z.int()),
  categories: z.array(z.string()),
  active: z.boolean(),
});

export type Discount = z.infer<typeof storedDiscount>;

/**
 * One customer's claims on once-per-customer discount codes. Maps each code to the id of the checkout that last
 * claimed the code. That checkout's state says whether the code was really spent.
 */
export const storedCodeClaims = z.record(z.string(), z.string());
