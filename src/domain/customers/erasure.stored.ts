import { z } from 'zod';

/**
 * Identifies an erased customer's data, so that the data can be erased again if it is later restored from a backup
 * or from Stripe. This record holds only hashes and numbers.
 */
export const storedErasure = z.strictObject({
  at: z.number(),
  /** A hash of the lower-cased e-mail address. */
  emailId: z.string(),
  /** The ids of their checkouts and messages, and of the records that are keyed by a hash of their details. */
  ids: z.array(z.string()),
  orderSerials: z.array(z.int()),
  quoteSerials: z.array(z.int()),
  /** The browsers in which they ordered or saved their details. */
  browserIds: z.array(z.string()),
});

export type Erasure = z.infer<typeof storedErasure>;
