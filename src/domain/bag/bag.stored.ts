import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
import { storedGift } from '../pricing/line.stored.ts';
import { storedSource } from '../traffic/traffic.stored.ts';

const storedBagLine = z.strictObject({
  id: z.int(),
  productId: z.int(),
  sku: z.string(),
  quantity: z.int().positive(),
  /**
   * The name and price that the shopper saw on adding the item. Never charged, only kept to tell the shopper
   * what has changed since.
   */
  seen: z.strictObject({ name: z.string(), unitPrice: z.int() }),
  /** Set if the line is a gift card, with its value in cents. */
  giftCard: storedGift.extend({ amount: z.int() }).optional(),
});

export const storedBag = z.strictObject({
  lines: z.array(storedBagLine),
  /** The id given to the last line added, so that a removed line's id is never reused. */
  lastLineId: z.int(),
  /** The latest API requests that added an item, so that a repeated request adds nothing. */
  requests: storedRequests,
  /** The discount code that the shopper has entered, if any. */
  code: z.string().nullable(),
  /**
   * The gift cards that the shopper has entered to pay with. If a card is given a new code, `codeHash` stops
   * matching and the bag cannot use the card.
   */
  giftCards: z.array(z.strictObject({ id: z.string(), codeHash: z.string() })).optional(),
  /** The traffic source (campaign or referring site) that last brought the shopper to the shop. */
  source: storedSource.optional(),
  /**
   * Set if the shopper agreed at checkout to receive e-mail, which allows a reminder if they do not order. Holds
   * their mailing-list id, their customer id and the time at which they agreed.
   */
  reminder: z
    .strictObject({ subscriberId: z.string(), customerId: z.string().optional(), askedAt: z.number() })
    .optional(),
  /** The id of the bag's open checkout. A bag has at most one at a time. */
  checkoutId: z.string().nullable(),
  /** When the bag last changed. A bag that stays unchanged for long enough is deleted. */
  touchedAt: z.number(),
});

export type Bag = z.infer<typeof storedBag>;
export type BagLine = z.infer<typeof storedBagLine>;
