import { z } from 'zod';

const checkoutId = z.string();
const at = z.number();
const counted = z.strictObject({ sku: z.string(), openingStock: z.int() });
const discount = z.strictObject({ code: z.string(), uses: z.int().nullable() }).nullable();

/** What a checkout does to the stock, as data, so that another call can do it. Each is safe to repeat. */
const storedStep = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('hold'),
    checkoutId,
    at,
    expiresAt: z.number(),
    client: z.string(),
    mostHolds: z.int(),
    wanted: z.array(
      counted.extend({
        name: z.string(),
        size: z.string().nullable(),
        color: z.string().nullable(),
        quantity: z.int(),
      }),
    ),
    /** Those of which one network may hold only its share. */
    products: z.array(z.strictObject({ id: z.int(), name: z.string(), variants: z.array(counted) })),
    discount,
    /** Lapsed holds whose payments it has cancelled. */
    displaced: z.array(checkoutId),
  }),
  z.strictObject({ kind: z.literal('release'), checkoutIds: z.array(checkoutId) }),
  z.strictObject({
    kind: z.literal('sell'),
    checkoutId,
    at,
    by: z.string().nullable(),
    units: z.array(z.strictObject({ productId: z.int(), sku: z.string(), quantity: z.int() })),
    discount,
    orderPrefix: z.string(),
  }),
  z.strictObject({ kind: z.literal('finish'), checkoutId, at }),
]);

/** A place in the queue for the stock. */
export const storedTicket = z.strictObject({
  /** Null asks for the lease, to make a change that is not data. */
  step: storedStep.nullable(),
  filedAt: z.number(),
  /** The stock's `lastOrderSerial` when the step was last seen to be needed. */
  after: z.int(),
});

export type Step = z.infer<typeof storedStep>;
export type Ticket = z.infer<typeof storedTicket>;
