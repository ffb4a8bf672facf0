import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

const storedBagLine = z.strictObject({
  id: z.int(),
  productId: z.int(),
  sku: z.string(),
  quantity: z.int().positive(),
  /** What the shopper saw on adding it: never charged, only kept to say what has changed since. */
  seen: z.strictObject({ name: z.string(), unitPrice: z.int() }),
});

export const storedBag = z.strictObject({
  lines: z.array(storedBagLine),
  lastLineId: z.int(),
  /** The latest requests that added an item, so that one which is sent again adds nothing. */
  requests: storedRequests,
  /** A discount code. */
  code: z.string().nullable(),
  /** The browser's one open checkout. */
  checkoutId: z.string().nullable(),
  touchedAt: z.number(),
});

export type Bag = z.infer<typeof storedBag>;
export type BagLine = z.infer<typeof storedBagLine>;
