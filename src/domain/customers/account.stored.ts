import { z } from 'zod';
import { storedAddress, storedProfile } from './customer.stored.ts';

/** What a shopper did about one of their details. Until they do something, it follows their latest order. */
function choiceOf<T>(saved: z.ZodType<T>): z.ZodType<Choice<T>> {
  return z.union([z.strictObject({ saved }), z.strictObject({ forgottenAt: z.number() })]);
}

export const storedAccount = z.strictObject({
  orderSerials: z.array(z.int()),
  /** The ids of the mailboxes whose links it has opened. */
  mailboxes: z.array(z.string()),
  profile: choiceOf(storedProfile).optional(),
  address: choiceOf(storedAddress).optional(),
});

export const storedMailbox = z.strictObject({
  /** Staff may since have corrected the e-mail of any of these. */
  orderSerials: z.array(z.int()),
  /** The latest links mailed to it. Only a hash of each secret is kept, and once it is used, a hash that only that use can match. */
  links: z.array(z.strictObject({ sentAt: z.number(), secretHash: z.string().nullable() })),
});

export type Choice<T> = { saved: T } | { forgottenAt: number };
export type Account = z.infer<typeof storedAccount>;
export type Mailbox = z.infer<typeof storedMailbox>;
