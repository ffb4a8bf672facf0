import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedEvent } from '../history.stored.ts';
import { storedDelivery } from '../pricing/delivery.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';
import { storedOrderMail } from './queued-mail.stored.ts';

const cents = z.int().nonnegative();

export const storedStatus = z.enum(['Processing', 'Shipped', 'Delivered', 'Cancelled', 'Refunded']);

/** The quote that a checkout or an order came from. Null for retail. */
export const storedWholesale = z
  .strictObject({
    quoteSerial: z.int(),
    quoteNumber: z.string(),
    revision: z.int(),
    company: z.string(),
    /** For the packer. Empty if the buyer gave none. */
    phone: z.string(),
    instructions: z.string(),
    shipBy: z.string(),
    fromShelf: z.boolean(),
  })
  .nullable();

/** So many units of a line. Lines are never removed or reordered, so a line's position is its lasting id. */
export const storedLineUnits = z.strictObject({ line: z.int(), quantity: z.int() });

/** A parcel, or units that were handed over. */
const storedShipment = z.strictObject({
  at: z.number(),
  /** It then has no carrier or tracking number. */
  handedOver: z.boolean(),
  carrier: z.string(),
  trackingNumber: z.string(),
  /** The numbers that it had before they were corrected, which an old tracking file may still hold. */
  formerNumbers: z.array(z.string()),
  /** As they left: an exchange may change the order's line later. */
  lines: z.array(
    storedLine.pick({ sku: true, name: true, size: true, color: true }).extend(storedLineUnits.shape),
  ),
  deliveredAt: z.number().nullable(),
});

const storedReturnItem = storedLineUnits.extend({
  from: storedLine,
  /** What is wanted in its place. Null for a refund. */
  to: storedLine.nullable(),
  /** Once the replacement has been set aside: the line that these units have moved to. */
  movedTo: z.int().nullable(),
  /** The exchange was called off in time, and they are what was first shipped again. */
  undone: z.boolean(),
  /** Once received: how many went back in stock. */
  sellable: z.int().nullable(),
});

const storedReturn = z.strictObject({
  id: z.string(),
  at: z.number(),
  /** "approving" until its replacements have been set aside. */
  status: z.enum(['requested', 'approving', 'approved', 'declined', 'received']),
  /** The member of staff who last moved it on. */
  by: z.string().nullable(),
  /** How often it has been approved, since a try can find the replacement gone. */
  tries: z.int(),
  reason: z.string(),
  /** From staff, for the shopper. */
  answer: z.string(),
  items: z.array(storedReturnItem),
});

/** Units that are to go back on the shelf. */
const storedRestock = z.strictObject({
  id: z.string(),
  by: z.string().nullable(),
  why: z.string(),
  units: z.array(storedLine.pick({ productId: true, sku: true, quantity: true })),
});

const storedRefund = z.strictObject({
  /** The shop's id for a refund that began here, and Stripe's for one that began there. */
  id: z.string(),
  at: z.number(),
  /** Who asked for it, if it began here. */
  by: z.string().nullable(),
  amount: cents,
  /** "requested" until Stripe has been heard from. Even "succeeded" may turn into "failed". */
  status: z.enum(['requested', 'pending', 'succeeded', 'failed']),
  /** It was accepted, and so the shopper was told of it, whatever its status is now. */
  promised: z.boolean(),
  /** For the difference after an exchange: its line, and how much of that was settled before. */
  settles: z.strictObject({ line: z.int(), was: z.int() }).optional(),
  lines: z.array(storedLineUnits),
  /** Those of them that had not shipped. */
  unshipped: z.array(storedLineUnits),
  /** What it gives back of the shipping and the tax, and what it keeps as the restocking fee. */
  shipping: cents,
  tax: cents,
  fee: cents,
  cancels: z.boolean(),
  restock: z.enum(['no', 'due', 'done']),
});

export const storedOrder = z.strictObject({
  serial: z.int(),
  number: z.string(),
  /** Rises with each change, so that a list can tell the newer of two copies. */
  version: z.int(),
  /** The secret in the link to the order's page. */
  token: z.string(),
  placedAt: z.number(),
  /** The member of staff who entered it. Null when its buyer did. */
  placedBy: z.string().nullable(),
  shipBy: z.string(),
  /** Follows from the rest: see order-status.ts. */
  status: storedStatus,
  browserId: z.string(),
  customer: storedCustomer.nullable(),
  delivery: storedDelivery,
  /** When the shopper was told that they can collect it. */
  readyAt: z.number().nullable(),
  /** Its e-mail has been changed, so some who could once find it may no longer see it. */
  emailCorrected: z.boolean(),
  /** What stays of a customer who asked to be erased: sales tax is owed by state. */
  erased: z.strictObject({ state: z.string() }).nullable(),
  lines: z.array(storedLine),
  totals: storedTotals,
  wholesale: storedWholesale,
  /** The quote or the pay link that it came from. */
  quoteSerial: z.int().nullable(),
  discountCode: z.string().nullable(),
  payment: z.strictObject({
    id: z.string(),
    /** Only a card goes through Stripe. */
    kind: z.enum(['card', 'transfer', 'in_person', 'free']),
    amount: cents,
    /** Paid in Stripe's test mode: no money moved. */
    test: z.boolean(),
    card: z.strictObject({ brand: z.string(), last4: z.string() }).nullable(),
  }),
  /** What staff must look into. */
  flags: z.array(z.enum(['no_address', 'wrong_amount', 'short_of_stock', 'refund_failed', 'shared_card'])),
  shipments: z.array(storedShipment),
  returns: z.array(storedReturn),
  /** The times that staff cancelled what had not shipped. */
  cancellations: z.array(z.strictObject({ restock: z.boolean(), lines: z.array(storedLineUnits) })),
  /** The units that are no longer the shopper's, whether or not they have had the money for them. */
  givenUp: z.array(storedLineUnits.extend({ at: z.number(), hadShipped: z.boolean() })),
  /** The restocks that have yet to be made. */
  restocks: z.array(storedRestock),
  refunds: z.array(storedRefund),
  /** The units that were paid for and that the shelf lacked. */
  missing: z.array(storedLineUnits),
  dispute: z
    .strictObject({
      status: z.enum(['open', 'won', 'lost', 'prevented']),
      /** When the shop learnt of that status. */
      since: z.number(),
      dueBy: z.number().nullable(),
      /** The bank has not taken the money, as in an inquiry. */
      refundable: z.boolean(),
    })
    .nullable(),
  /** An exchange whose stock has yet to be moved. */
  exchange: storedLineUnits.extend({ id: z.string(), to: storedLine, by: z.string().nullable() }).nullable(),
  /** The exchanges that have been decided. `made` is false if the stock lacked the replacement. */
  exchanged: z.array(z.strictObject({ id: z.string(), made: z.boolean() })),
  note: z.string(),
  /** Who saved the note last. */
  noteBy: z.string().nullable(),
  history: z.array(storedEvent),
  /** The e-mails that changes to the order have called for, and that are not in the outbox yet. */
  queuedMail: z.array(storedOrderMail),
  /** The requests with an idempotency key that have changed the order. */
  requests: storedRequests,
});

export type Status = z.infer<typeof storedStatus>;
export type Shipment = z.infer<typeof storedShipment>;
export type LineUnits = z.infer<typeof storedLineUnits>;
export type Refund = z.infer<typeof storedRefund>;

export type Order = z.infer<typeof storedOrder>;

export type Return = z.infer<typeof storedReturn>;
export type ReturnItem = z.infer<typeof storedReturnItem>;
export type Restock = z.infer<typeof storedRestock>;
export type PaymentKind = Order['payment']['kind'];
