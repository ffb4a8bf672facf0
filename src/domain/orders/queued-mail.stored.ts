import { z } from 'zod';

/** Unique within the order. An e-mail with an id that has been sent is not sent again. */
const id = z.string();

/** An e-mail that a change to an order calls for. Its words are written when it is moved to the outbox. */
export const storedOrderMail = z.discriminatedUnion('kind', [
  // To the shop.
  z.strictObject({ id, kind: z.literal('new_order') }),
  z.strictObject({ id, kind: z.literal('return_request'), returnId: z.string() }),
  // To the shopper. `position` is an index into the order's shipments or cancellations.
  z.strictObject({ id, kind: z.literal('confirmation') }),
  z.strictObject({ id, kind: z.literal('ready') }),
  z.strictObject({ id, kind: z.enum(['shipped', 'cancelled']), position: z.int() }),
  z.strictObject({ id, kind: z.literal('exchanged'), text: z.string() }),
  z.strictObject({ id, kind: z.literal('return_step'), returnId: z.string(), status: z.string() }),
  z.strictObject({ id, kind: z.enum(['refunded', 'refund_failed']), refundId: z.string() }),
]);

export type OrderMail = z.infer<typeof storedOrderMail>;
