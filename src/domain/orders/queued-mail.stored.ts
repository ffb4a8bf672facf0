import { z } from 'zod';

/** The e-mail's id, unique within the order. An id that has been sent is never sent again. */
const id = z.string();

/**
 * An e-mail that a change to an order calls for. Its text is written later, when it is moved to the outbox.
 */
export const storedOrderMail = z.discriminatedUnion('kind', [
  // E-mails to the shop.
  z.strictObject({ id, kind: z.literal('new_order') }),
  z.strictObject({ id, kind: z.literal('return_request'), returnId: z.string() }),
  z.strictObject({ id, kind: z.literal('shopper_change'), text: z.string() }),
  // E-mails to the shopper. `position` is an index into the order's shipments or cancellations.
  z.strictObject({ id, kind: z.literal('confirmation') }),
  z.strictObject({ id, kind: z.enum(['ready', 'new_date', 'address']) }),
  z.strictObject({ id, kind: z.enum(['shipped', 'cancelled']), position: z.int() }),
  z.strictObject({ id, kind: z.enum(['exchanged', 'unshipped']), text: z.string() }),
  z.strictObject({ id, kind: z.literal('return_step'), returnId: z.string(), status: z.string() }),
  z.strictObject({ id, kind: z.enum(['refunded', 'refund_failed']), refundId: z.string() }),
]);

export type OrderMail = z.infer<typeof storedOrderMail>;
