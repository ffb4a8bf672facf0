import { z } from 'zod';

const storedSubscriber = z.strictObject({
  email: z.string(),
  /** The secret in the subscriber's links to confirm and to unsubscribe. */
  token: z.string(),
  /** Where the subscriber agreed to join the mailing list. */
  source: z.enum(['footer', 'checkout', 'import']),
  /** When the subscriber asked to join. */
  askedAt: z.number(),
  /** When the subscription was confirmed. Null until the subscriber follows the e-mailed link. */
  confirmedAt: z.number().nullable(),
});

/** One shard of the mailing list, keyed by a hash of each person's e-mail address. */
export const storedSubscribers = z.record(
  z.string(),
  z.strictObject({
    subscriber: storedSubscriber.nullable(),
    /**
     * True if the person unsubscribed and has not confirmed a new sign-up since. Their record is kept, so that
     * no import adds them again.
     */
    hasLeft: z.boolean(),
    /** When recent confirmation e-mails were sent, to limit how many one address gets. */
    mailedAt: z.array(z.number()),
    /** When the person was last sent each kind of reminder. */
    remindedAt: z.partialRecord(z.enum(['checkout', 'review']), z.number()).optional(),
  }),
);

export type Subscriber = z.infer<typeof storedSubscriber>;
export type Subscribers = z.infer<typeof storedSubscribers>;
