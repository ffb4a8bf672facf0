import { z } from 'zod';
import { storedAddress, storedProfile } from './customer.stored.ts';

/**
 * A detail, such as an address, that the shopper has saved or asked the shop to forget. Until they do either,
 * the detail comes from their latest order.
 */
function choiceOf<T>(saved: z.ZodType<T>): z.ZodType<Choice<T>> {
  return z.union([z.strictObject({ saved }), z.strictObject({ forgottenAt: z.number() })]);
}

/** One browser's orders and saved details. */
export const storedAccount = z.strictObject({
  orderSerials: z.array(z.int()),
  /** Hashes of the e-mail addresses whose "Find my orders" links this browser has opened. */
  mailboxes: z.array(z.string()),
  profile: choiceOf(storedProfile).optional(),
  address: choiceOf(storedAddress).optional(),
});

/** One e-mail address's orders and "Find my orders" links. */
export const storedMailbox = z.strictObject({
  /** The orders placed with this address. Staff may since have changed an order's e-mail to another. */
  orderSerials: z.array(z.int()),
  /**
   * The latest links sent to this address. Only a hash of each link's secret is kept. Once the link is used,
   * the hash is replaced by one that only a retry of that same use can match.
   */
  links: z.array(z.strictObject({ sentAt: z.number(), secretHash: z.string().nullable() })),
});

export type Choice<T> = { saved: T } | { forgottenAt: number };
export type Account = z.infer<typeof storedAccount>;
export type Mailbox = z.infer<typeof storedMailbox>;
