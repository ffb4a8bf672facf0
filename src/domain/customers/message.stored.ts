import { z } from 'zod';

export const storedMessage = z.strictObject({
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  id: z.string(),
  receivedAt: z.number(),
});

export type ContactMessage = z.infer<typeof storedMessage>;
