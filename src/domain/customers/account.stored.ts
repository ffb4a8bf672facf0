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
  /** The ids of the customers whose "Find my orders" links this browser has opened. */
  mailboxes: z.array(z.string()),
  profile: choiceOf(storedProfile).optional(),
  address: choiceOf(storedAddress).optional(),
});

export type Choice<T> = { saved: T } | { forgottenAt: number };
export type Account = z.infer<typeof storedAccount>;
