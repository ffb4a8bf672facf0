import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

export const storedMessage = z.strictObject({
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  id: z.string(),
  receivedAt: z.number(),
  /** The request that sent the message, so that a repeat of it stores no second one. */
  requests: storedRequests,
});

export type ContactMessage = z.infer<typeof storedMessage>;
