import { z } from 'zod';

/** An API request that has been applied to a stored document. The document lists it, to recognise a repeat. */
const storedRequest = z.strictObject({
  /** The idempotency key: usually a hash of the `id` that the caller sent. */
  key: z.string(),
  /** A hash of what the request asked for. Null if any request with this key counts as the same. */
  fingerprint: z.string().nullable(),
  at: z.number(),
  /**
   * What is needed to give a repeat the same answer as the first request, such as the serial that was
   * assigned.
   */
  result: z.union([z.boolean(), z.int(), z.array(z.int())]).optional(),
});

/** The latest requests that were applied to a document, oldest first. */
export const storedRequests = z.array(storedRequest);

export type AppliedRequest = z.infer<typeof storedRequest>;
