import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedCustomer } from '../customers/customer.stored.ts';
import { storedEvent } from '../history.stored.ts';
import { storedDelivery } from '../pricing/delivery.stored.ts';
import { storedLine, storedTotals } from '../pricing/line.stored.ts';
import { storedSource } from '../traffic/traffic.stored.ts';
import { storedOrderMail } from './queued-mail.stored.ts';

const cents = z.int().nonnegative();

export const storedStatus = z.enum(['Processing', 'Shipped', 'Delivered', 'Cancelled', 'Refunded']);

/** Details of the wholesale quote that a checkout or an order came from. Null for retail. */
export const storedWholesale = z
  .strictObject({
    quoteSerial: z.int(),
    quoteNumber: z.string(),
    /** The quote's revision number when the buyer accepted the quote. */
    revision: z.int(),
    company: z.string(),
    /** The buyer's phone number, for the packer. This and `instructions` are empty if the buyer gave none. */
    phone: z.string(),
    instructions: z.string(),
    shipBy: z.string(),
    /** True if the goods come out of retail stock, false if they are made to order. */
    fromShelf: z.boolean(),
  })
  .nullable();

/**
 * A quantity of one order line. `line` is the line's position, which is a stable id because lines are never
 * removed or reordered.
 */
export const storedLineUnits = z.strictObject({ line: z.int(), quantity: z.int() });

/** A parcel, or units that were handed over in person. */
const storedShipment = z.strictObject({
  at: z.number(),
  /** True if the units were handed over in person. `carrier` and `trackingNumber` are then empty. */
  handedOver: z.boolean(),
  carrier: z.string(),
  trackingNumber: z.string(),
  /**
   * The shipment's tracking numbers from before any corrections, which an old tracking file may still
   * contain.
   */
  formerNumbers: z.array(z.string()),
  /** A copy of the items as they were shipped, since an exchange may change the order's lines later. */
  lines: z.array(
    storedLine.pick({ sku: true, name: true, size: true, color: true }).extend(storedLineUnits.shape),
  ),
  deliveredAt: z.number().nullable(),
});

const storedReturnItem = storedLineUnits.extend({
  /** A copy of the order line as it was when the return was requested. */
  from: storedLine,
  /** The variant that is wanted in exchange. Null for a refund. */
  to: storedLine.nullable(),
  /** The position of the order line that has the replacement. Null until a replacement has been set aside. */
  movedTo: z.int().nullable(),
  /**
   * True if the exchange was called off before the replacement shipped, so the line has the original variant
   * again.
   */
  undone: z.boolean(),
  /** How many of the units went back into stock. Null until the return is received. */
  sellable: z.int().nullable(),
});

const storedReturn = z.strictObject({
  id: z.string(),
  at: z.number(),
  /** The return's stage. "approving" lasts from approval until the replacements have been set aside. */
  status: z.enum(['requested', 'approving', 'approved', 'declined', 'received']),
  /** The member of staff who last changed the return's status. */
  by: z.string().nullable(),
  /** How many times staff have tried to approve the return. A try fails if a replacement is out of stock. */
  tries: z.int(),
  /** The reason that was given for the return. */
  reason: z.string(),
  /** The staff's message to the shopper. */
  answer: z.string(),
  items: z.array(storedReturnItem),
});

/**
 * The kinds of stock change:
 * - goods: units physically arrive or leave, as with a delivery or a return.
 * - order: an order takes units that have yet to ship, or gives them back. For a pre-order, this also changes how
 *   many more units can be sold.
 * - lack: an order needs more units or fewer. Units that it stops needing reduce any shortage, but do not go on sale.
 */
const storedMoveKind = z.enum(['goods', 'order', 'lack']);

/** A change to the stock that an order calls for. `by` and `why` go into the stock history. */
const storedRestock = z.strictObject({
  id: z.string(),
  by: z.string().nullable(),
  why: z.string(),
  /** A negative quantity leaves the stock. With no `kind`, the units are goods. */
  units: z.array(
    storedLine
      .pick({ productId: true, sku: true })
      .extend({ quantity: z.int(), kind: storedMoveKind.optional() }),
  ),
  /** A discount code that gets one use back. */
  code: z.string().optional(),
});

const storedRefund = z.strictObject({
  /** The shop's id for a refund made in the admin, or Stripe's id for a refund made directly at Stripe. */
  id: z.string(),
  at: z.number(),
  /** The member of staff who asked for the refund. Null if the shopper did, or it was made directly at Stripe. */
  by: z.string().nullable(),
  amount: cents,
  /** The parts of `amount` that go back to the gift cards that paid for the order. The rest goes back as money. */
  giftCards: z.array(z.strictObject({ id: z.string(), amount: cents })).optional(),
  /** Set if all of `amount` is given as store credit, on a new gift card. */
  asCredit: z.literal(true).optional(),
  /** The refund is "requested" until Stripe answers. Even "succeeded" may later turn into "failed". */
  status: z.enum(['requested', 'pending', 'succeeded', 'failed']),
  /** True once the refund has been accepted and the shopper told of it, even if it has failed since. */
  promised: z.boolean(),
  /** When a refund that had been accepted failed. */
  failedAt: z.number().optional(),
  /**
   * Set if this refunds the price difference of an exchange. `line` is the order line's position. `was` is how
   * much of the difference was settled before, which is restored if the refund fails.
   */
  settles: z.strictObject({ line: z.int(), was: z.int() }).optional(),
  /** The units that are refunded. Empty for a refund of a plain amount. */
  lines: z.array(storedLineUnits),
  /** The refunded units that had not shipped. */
  unshipped: z.array(storedLineUnits),
  /** The part of `amount` that is shipping. */
  shipping: cents,
  /** The part of `amount` that is tax. */
  tax: cents,
  /** The restocking fee that the shop keeps, already deducted from `amount`. */
  fee: cents,
  /** True if the refund cancels the whole order before anything has shipped. */
  cancels: z.boolean(),
  /** Whether the units go back into stock: "due" until the refund is accepted and the restock is queued. */
  restock: z.enum(['no', 'due', 'done']),
});

export const storedOrder = z.strictObject({
  serial: z.int(),
  /** The order's number as people see it: a prefix and the serial, such as PS-100001. */
  number: z.string(),
  /** Rises with each change to the order, so that the admin's order list can tell the newer of two copies. */
  version: z.int(),
  /** The secret in the link to the order's page. */
  token: z.string(),
  placedAt: z.number(),
  /** The member of staff who entered the order. Null if the buyer placed it. */
  placedBy: z.string().nullable(),
  shipBy: z.string(),
  /** Worked out from the order's shipments, cancellations and refunds, by `withStatus` in order-status.ts. */
  status: storedStatus,
  /** Identifies the browser that placed the order: a hash of the secret in its cookie. */
  browserId: z.string(),
  customer: storedCustomer.nullable(),
  /**
   * The ids of the customers that the order has belonged to, ending with the current one. There are several only if
   * staff have corrected the order's e-mail address.
   */
  customerIds: z.array(z.string()),
  /** A name and address that the shopper has asked for, and that staff must decide on because its tax would differ. */
  askedAddress: storedCustomer.omit({ email: true }).optional(),
  delivery: storedDelivery,
  /** For a pick-up that has yet to be collected, when the shopper was told that it is ready. */
  readyAt: z.number().nullable(),
  /**
   * True if staff have changed the order's e-mail address. The order is then hidden from accounts that found it
   * through the old address.
   */
  emailCorrected: z.boolean(),
  /**
   * Set once the customer has had their details erased. The `state` of their address is kept, since sales tax
   * is owed by state.
   */
  erased: z.strictObject({ state: z.string() }).nullable(),
  lines: z.array(storedLine),
  totals: storedTotals,
  wholesale: storedWholesale,
  /** The serial of the quote or pay link that the order came from, if any. */
  quoteSerial: z.int().nullable(),
  discountCode: z.string().nullable(),
  /** Where the buyer came from, if that is known. */
  source: storedSource.optional(),
  /** The return policy when the order was placed. Older orders lack this field, and follow the current policy. */
  returnTerms: z.strictObject({ days: z.int(), restockingFeePercent: z.int() }).optional(),
  /** The region that the tax was worked out for. If left out, it is the region of the customer's address. */
  taxedIn: z.string().optional(),
  /**
   * The order's ids at Stripe Tax. `transactions` maps the reference of each tax transaction (the sale, or a refund) to
   * Stripe's id for it. Absent if no tax was calculated, and in an order from release 2, whose tax Stripe records itself.
   */
  taxRecords: z
    .strictObject({ calculationId: z.string(), transactions: z.record(z.string(), z.string()) })
    .optional(),
  /**
   * The payment for the part of the total that the gift cards in `totals` did not cover. Every order has one, with
   * a unique id, even if the amount is $0.
   */
  payment: z.strictObject({
    id: z.string(),
    /** How the order was paid. Only a card payment goes through Stripe. */
    kind: z.enum(['card', 'transfer', 'in_person', 'free']),
    amount: cents,
    /** True if the order was paid in Stripe's test mode, so that no money moved. */
    test: z.boolean(),
    card: z.strictObject({ brand: z.string(), last4: z.string() }).nullable(),
  }),
  /** Problems with the order that staff must look into. */
  flags: z.array(
    z.enum([
      'no_address',
      'wrong_amount',
      'short_of_stock',
      'refund_failed',
      'shared_card',
      'recovered',
      'gift_card_short',
      'address_asked',
    ]),
  ),
  shipments: z.array(storedShipment),
  returns: z.array(storedReturn),
  /**
   * One entry for each time that staff cancelled the unshipped units, with whether they went back into stock.
   */
  cancellations: z.array(z.strictObject({ restock: z.boolean(), lines: z.array(storedLineUnits) })),
  /**
   * The units that were cancelled, refunded or returned, whether or not the shopper has had the money for
   * them.
   */
  givenUp: z.array(storedLineUnits.extend({ at: z.number(), hadShipped: z.boolean() })),
  /** Units that have yet to be put back into stock. An entry is removed once the stock has been changed. */
  restocks: z.array(storedRestock),
  refunds: z.array(storedRefund),
  /** The units that were paid for but that the shop does not physically have, such as pre-orders yet to arrive. */
  missing: z.array(storedLineUnits),
  /** The cardholder's dispute of the payment with their bank, if there has been one. */
  dispute: z
    .strictObject({
      status: z.enum(['open', 'won', 'lost', 'prevented']),
      /** When the shop learnt of the current `status`. */
      since: z.number(),
      /** Stripe's deadline for submitting evidence. */
      dueBy: z.number().nullable(),
      /**
       * True if the payment can still be refunded because the bank has not taken the money, as in an inquiry.
       */
      refundable: z.boolean(),
      /** Each time that Stripe took the disputed amount, or gave it back (negative), with its fee for that. */
      withdrawals: z.array(z.strictObject({ at: z.number(), amount: z.int(), fee: z.int() })).optional(),
    })
    .nullable(),
  /** The pending exchange, whose stock has yet to be moved. `to` is the variant that is wanted instead. */
  exchange: storedLineUnits.extend({ id: z.string(), to: storedLine, by: z.string().nullable() }).nullable(),
  /** The exchanges that have finished. `made` is false if the replacement was out of stock. */
  exchanged: z.array(z.strictObject({ id: z.string(), made: z.boolean() })),
  /** The staff's note on the order. */
  note: z.string(),
  /** Who saved the note last. */
  noteBy: z.string().nullable(),
  history: z.array(storedEvent),
  /** The e-mails that changes to the order have called for, and that are not in the outbox yet. */
  queuedMail: z.array(storedOrderMail),
  /** The API requests with an idempotency key that have changed the order, so that none is applied twice. */
  requests: storedRequests,
});

export type Status = z.infer<typeof storedStatus>;
export type Shipment = z.infer<typeof storedShipment>;
export type LineUnits = z.infer<typeof storedLineUnits>;
export type Refund = z.infer<typeof storedRefund>;

export type Order = z.infer<typeof storedOrder>;

export type Return = z.infer<typeof storedReturn>;
export type ReturnItem = z.infer<typeof storedReturnItem>;
export type MoveKind = z.infer<typeof storedMoveKind>;
export type Restock = z.infer<typeof storedRestock>;
export type PaymentKind = Order['payment']['kind'];
