import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';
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
  /** The latest "Find my orders" links mailed to this address, each with a hash of its secret, or null once used. */
  links: z.array(z.strictObject({ sentAt: z.number(), secretHash: z.string().nullable() })),
  /** The API requests that used the `links`, so that a repeated request is recognised. */
  requests: storedRequests,
});

export type Choice<T> = { saved: T } | { forgottenAt: number };
export type Account = z.infer<typeof storedAccount>;
export type Mailbox = z.infer<typeof storedMailbox>;
