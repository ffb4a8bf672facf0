import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';
import { storedRequests } from '../idempotency.stored.ts';

/** One line of a gift card's ledger. Entries are only ever added, and their amounts add up to the balance. */
const storedEntry = storedEvent.extend({
  /**
   * - opened: the card's first value.
   * - spent, refunded: an order took money from the card, or gave it back.
   * - voided: the purchase of the card itself was refunded or charged back.
   * - adjusted: staff changed the card. The amount is 0 if they only disabled it or replaced its code.
   */
  kind: z.enum(['opened', 'spent', 'refunded', 'voided', 'adjusted']),
  /** The change to the balance, in cents. */
  amount: z.int(),
  /**
   * The order that caused the entry. Entries are matched to orders by `paymentId`, because restoring a backup might
   * give the order a different serial.
   */
  order: z
    .strictObject({
      serial: z.int(),
      paymentId: z.string(),
      /** Set if the order was placed in Stripe's test mode. */
      test: z.literal(true).optional(),
      /** For store credit: the refund that it stands for. */
      refundId: z.string().optional(),
    })
    .nullable(),
});

export const storedGiftCard = z.strictObject({
  id: z.string(),
  /** Rises with each change, to tell the newer of two copies. */
  version: z.int(),
  /** A shopper bought the card, staff issued it, a refund was given as store credit, or it came from Shopify. */
  origin: z.enum(['bought', 'issued', 'credit', 'imported']),
  /** True if the card was paid for in Stripe's test mode. It is then worthless once the shop has live keys. */
  test: z.boolean(),
  /** The address that the code is e-mailed to. Empty if staff hand the code over themselves. */
  email: z.string(),
  /** The name of the buyer who gave the card, and their message. Both may be empty. */
  from: z.string(),
  message: z.string(),
  /** The code itself is never stored. `number` rises each time the code is replaced. Only the latest code works. */
  code: z.strictObject({ number: z.int(), hash: z.string(), last4: z.string(), isMailed: z.boolean() }),
  disabled: z.boolean(),
  ledger: z.array(storedEntry),
  /**
   * How much of the card's purchase price has been refunded or charged back. The same amount is voided from the
   * balance. If the balance is too low, the rest is voided when a refund next puts money back on the card.
   */
  repaid: z.int().optional(),
  /** The amounts reserved by checkouts whose shoppers have pressed Pay, each with the time of the latest press. */
  holds: z.array(z.strictObject({ checkoutId: z.string(), amount: z.int(), at: z.number() })),
  requests: storedRequests,
});

export type GiftCard = z.infer<typeof storedGiftCard>;
export type LedgerEntry = z.infer<typeof storedEntry>;
export type GiftCardHold = GiftCard['holds'][number];
