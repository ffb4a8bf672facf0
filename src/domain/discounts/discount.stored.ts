import { z } from 'zod';

export const storedDiscount = z.strictObject({
  code: z.string(),
  gives: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('percent'), percent: z.int() }),
    z.strictObject({ kind: z.literal('amount'), amount: z.int() }),
    z.strictObject({ kind: z.literal('shipping') }),
  ]),
  /** The least subtotal that it applies to. */
  minimum: z.int(),
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
  /** Null for no limit. */
  uses: z.int().nullable(),
  oncePerCustomer: z.boolean(),
  /** What it is for: these products and all in these categories. With neither, everything. */
  products: z.array(z.int()),
  categories: z.array(z.string()),
  active: z.boolean(),
});

export type Discount = z.infer<typeof storedDiscount>;

/** Of one customer: by once-a-customer code, the checkout that last claimed it. That checkout knows what came of it. */
export const storedCodeClaims = z.record(z.string(), z.string());
