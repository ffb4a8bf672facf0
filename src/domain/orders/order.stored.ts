import { z } from 'zod';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedEvent } from '../history.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';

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

const storedShipment = z.strictObject({ carrier: z.string(), trackingNumber: z.string() });

/** So many units of the line at that position. */
export const storedShare = z.strictObject({ line: z.int(), quantity: z.int() });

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
  /** What staff chose, by which the same id is known for the same refund. Null if that is not known. */
  choices: z.string().nullable(),
  lines: z.array(storedShare),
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
  status: storedStatus,
  browserId: z.string(),
  customer: storedCustomer.nullable(),
  /** Its e-mail has been changed, so some who could once find it may no longer see it. */
  emailCorrected: z.boolean(),
  /** What stays of a customer who asked to be erased: sales tax is owed by state. */
  erased: z.strictObject({ state: z.string() }).nullable(),
  lines: z.array(storedLine),
  totals: storedTotals,
  wholesale: storedWholesale,
  discountCode: z.string().nullable(),
  payment: z.strictObject({
    id: z.string(),
    amount: cents,
    /** Paid in Stripe's test mode: no money moved. */
    test: z.boolean(),
    card: z.strictObject({ brand: z.string(), last4: z.string() }).nullable(),
  }),
  /** What staff must look into. */
  flags: z.array(z.enum(['no_address', 'wrong_amount', 'short_of_stock', 'refund_failed'])),
  shipment: storedShipment.nullable(),
  refunds: z.array(storedRefund),
  /** The units that were paid for and that the shelf lacked. */
  missing: z.array(storedShare),
  /** The units that refunds have put back on the shelf. */
  restocked: z.array(storedShare),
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
  exchange: storedShare.extend({ id: z.string(), to: storedLine, by: z.string().nullable() }).nullable(),
  /** The exchanges that have been decided, so that a repeated request is not made again. */
  exchanged: z.array(z.strictObject({ id: z.string(), made: z.boolean(), choices: z.string().nullable() })),
  note: z.string(),
  /** Who saved the note last. */
  noteBy: z.string().nullable(),
  history: z.array(storedEvent),
});

export type Status = z.infer<typeof storedStatus>;
export type Shipment = z.infer<typeof storedShipment>;
export type LineShare = z.infer<typeof storedShare>;
export type Refund = z.infer<typeof storedRefund>;

export type Order = z.infer<typeof storedOrder>;
