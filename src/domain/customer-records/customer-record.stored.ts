import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedOrder, storedStatus } from '../orders/order.stored.ts';

/** The parts of an order that a customer's totals and admin page need, so that the order itself need not be read. */
const storedSummary = z.strictObject({
  number: z.string(),
  /** The day on which it was placed, in the shop's time zone. */
  day: z.string(),
  items: z.string(),
  total: z.int(),
  /** What was paid, less refunds and chargebacks. */
  spent: z.int(),
  /** False if it does not count as one of the customer's orders, as when it was cancelled. */
  counts: z.boolean(),
});

const storedOrderSummary = storedSummary.extend({
  serial: z.int(),
  /** The order's version, so that an older summary never replaces a newer one. */
  version: z.int(),
  status: storedStatus,
  returns: z.array(
    storedOrder.shape.returns.element.pick({ at: true, status: true }).extend({ items: z.string() }),
  ),
  /** True once staff have corrected the order's e-mail to another customer's. */
  isMoved: z.boolean(),
});

/** All that the shop knows of one e-mail address. */
export const storedCustomerRecord = z.strictObject({
  /** Rises with each change, so that the list of customers can tell the newer of two copies. */
  version: z.int(),
  /** Empty until the address has an order or is imported. Until then, it is not shown in the list of customers. */
  email: z.string(),
  name: z.string(),
  /** The orders placed with this address. Staff may since have changed an order's e-mail to another. */
  orderSerials: z.array(z.int()),
  orders: z.array(storedOrderSummary),
  importedOrders: z.array(storedSummary),
  /** Set if the customer was in an imported customers file. `address` has the lines of their postal address in it. */
  imported: z.strictObject({ address: z.array(z.string()) }).nullable(),
  messageIds: z.array(z.string()),
  tags: z.array(z.string()),
  note: z.string(),
  /** True from when an owner asks for the customer to be erased, until that has been done. */
  isBeingErased: z.boolean(),
  /** The latest "Find my orders" links mailed to this address. `secretHash` becomes null once its link is used. */
  links: z.array(z.strictObject({ sentAt: z.number(), secretHash: z.string().nullable() })),
  /** The API requests that used the `links`, so that a repeated request is recognised. */
  requests: storedRequests,
});

/** A customer's row in the list of customers. */
export const storedCustomerRow = storedCustomerRecord
  .pick({ version: true, email: true, name: true, tags: true })
  .extend({
    id: z.string(),
    orders: z.int(),
    spent: z.int(),
    lastOrderOn: z.string().nullable(),
    isImported: z.boolean(),
  });

export type CustomerRecord = z.infer<typeof storedCustomerRecord>;
export type CustomerRow = z.infer<typeof storedCustomerRow>;
export type OrderSummary = z.infer<typeof storedOrderSummary>;
export type ImportedSummary = z.infer<typeof storedSummary>;
