import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

export const storedMessage = z.strictObject({
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  id: z.string(),
  receivedAt: z.number(),
  /** The API request that sent the message, so that repeating the request does not store the message twice. */
  requests: storedRequests,
});

export type ContactMessage = z.infer<typeof storedMessage>;
