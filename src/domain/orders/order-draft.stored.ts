import { z } from 'zod';
import { storedOrder } from './order.stored.ts';
import { storedRequests } from '../idempotency.stored.ts';

/** All that is known of an order before it has a number: who bought what, and how it was paid. */
const storedOrderDraft = storedOrder.pick({
  browserId: true,
  customer: true,
  delivery: true,
  lines: true,
  totals: true,
  wholesale: true,
  quoteSerial: true,
  discountCode: true,
  payment: true,
  taxRecords: true,
  taxedIn: true,
});

/**
 * A copy of an order, stored with its payment at Stripe so that a lost order can be rebuilt. `shop` and `site`
 * identify the shop that made the copy.
 */
export const storedOrderCopy = storedOrderDraft
  .omit({ payment: true })
  .extend({ format: z.literal(1), shop: z.string(), site: z.string(), source: storedOrder.shape.source });

const storedStaffOrigin = z.strictObject({
  kind: z.literal('staff'),
  /** The name of the member of staff who entered the order. */
  by: z.string(),
  /** The buyer took the goods with them, so there is nothing to ship. */
  handedOver: z.boolean(),
  note: z.string(),
});

/**
 * An order that staff have entered. It is kept in this form from when its units leave the stock until the
 * order itself has been created.
 */
export const storedStaffOrder = z.strictObject({
  draft: storedOrderDraft,
  origin: storedStaffOrigin,
  requests: storedRequests,
});

/** The lasting record of a sale by staff: the API request that made the sale, and the serial of the sale's order. */
export const storedStaffSale = z.strictObject({ orderSerial: z.int(), requests: storedRequests });

export type OrderDraft = z.infer<typeof storedOrderDraft> & Pick<OrderCopy, 'source'>;
export type OrderCopy = z.infer<typeof storedOrderCopy>;
export type StaffOrder = z.infer<typeof storedStaffOrder>;
