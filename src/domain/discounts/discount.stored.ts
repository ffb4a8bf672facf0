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
  active: z.boolean(),
});

export type Discount = z.infer<typeof storedDiscount>;
