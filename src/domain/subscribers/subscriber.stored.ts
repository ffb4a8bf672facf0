import { z } from 'zod';

const storedSubscriber = z.strictObject({
  email: z.string(),
  /** The secret in their links. */
  token: z.string(),
  /** Where they agreed. */
  source: z.enum(['footer', 'checkout', 'import']),
  askedAt: z.number(),
  /** Null until they have followed the mailed link. */
  confirmedAt: z.number().nullable(),
});

/** One part of the list, by a hash of each person's e-mail. */
export const storedSubscribers = z.record(
  z.string(),
  z.strictObject({
    subscriber: storedSubscriber.nullable(),
    /** They unsubscribed, and have not confirmed since. The hash stays, so that no import brings them back. */
    hasLeft: z.boolean(),
    /** When links to confirm by were lately mailed. */
    mailedAt: z.array(z.number()),
  }),
);

export type Subscriber = z.infer<typeof storedSubscriber>;
export type Subscribers = z.infer<typeof storedSubscribers>;
