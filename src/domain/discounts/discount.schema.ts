import { z } from 'zod';
import { localDateTimeSchema } from '../catalogue/product.schema.ts';
import { priceSchema } from '../money.schema.ts';
import { requiredLine } from '../text.schema.ts';
import { CODE_PATTERN, MAX_MINIMUM_QUANTITY, MAX_USES } from './limits.ts';

export const codeSchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(CODE_PATTERN, 'must be 2 to 30 letters, digits or dashes');

const percent = z.int().min(1).max(100);
const units = z.int().min(1).max(99);

export const discountSchema = z
  .object({
    code: codeSchema,
    automatic: z.boolean().default(false),
    gives: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('percent'), percent }),
      z.object({ kind: z.literal('buyGet'), buy: units, get: units, percent }),
      z.object({ kind: z.literal('amount'), amount: priceSchema.min(1) }),
      z.object({
        kind: z.literal('shipping'),
        rates: z.array(z.string().max(40)).min(1).max(100).optional(),
      }),
    ]),
    minimum: priceSchema.default(0),
    minimumQuantity: z.int().min(0).max(MAX_MINIMUM_QUANTITY).default(0),
    startsAt: localDateTimeSchema,
    endsAt: localDateTimeSchema,
    uses: z.int().min(1).max(MAX_USES).nullable().default(null),
    oncePerCustomer: z.boolean().default(false),
    products: z.array(z.int().min(1).max(999_999_999)).max(500).default([]),
    categories: z.array(requiredLine(200)).max(100).default([]),
    collections: z.array(requiredLine(200)).max(100).default([]),
    active: z.boolean().default(true),
  })
  .refine(({ startsAt, endsAt }) => !startsAt || !endsAt || startsAt < endsAt, {
    path: ['endsAt'],
    message: 'must be after the start',
  })
  // An automatic offer cannot have `uses` or `oncePerCustomer`. Both limits are enforced only at checkout, where
  // they would turn away a shopper who never asked for the offer.
  .refine(({ automatic, uses }) => !automatic || uses === null, {
    path: ['uses'],
    message: 'cannot be limited for an automatic offer. Give it an end, or make it a code',
  })
  .refine(({ automatic, oncePerCustomer }) => !automatic || !oncePerCustomer, {
    path: ['oncePerCustomer'],
    message: 'is only for a code, since an automatic offer applies before the customer is known',
  });
