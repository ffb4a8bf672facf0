import { z } from 'zod';
import { localDateTimeSchema } from '../catalogue/product.schema.ts';
import { priceSchema } from '../money.schema.ts';
import { requiredLine } from '../text.schema.ts';

export const codeSchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9][A-Z0-9-]{1,29}$/, 'must be 2 to 30 letters, digits or dashes');

export const discountSchema = z
  .object({
    code: codeSchema,
    gives: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('percent'), percent: z.int().min(1).max(100) }),
      z.object({ kind: z.literal('amount'), amount: priceSchema.min(1) }),
      z.object({
        kind: z.literal('shipping'),
        rates: z.array(z.string().max(40)).min(1).max(100).optional(),
      }),
    ]),
    minimum: priceSchema.default(0),
    startsAt: localDateTimeSchema,
    endsAt: localDateTimeSchema,
    uses: z.int().min(1).max(999_999).nullable().default(null),
    oncePerCustomer: z.boolean().default(false),
    products: z.array(z.int().min(1).max(999_999_999)).max(500).default([]),
    categories: z.array(requiredLine(200)).max(100).default([]),
    active: z.boolean().default(true),
  })
  .refine(({ startsAt, endsAt }) => !startsAt || !endsAt || startsAt < endsAt, {
    path: ['endsAt'],
    message: 'must be after the start',
  });
