import { z } from 'zod';

const storedEmail = z.strictObject({
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
});

export const storedMail = z.strictObject({
  /** Null once sent: all that stays is the fact, which stops it from being sent again. */
  letter: storedEmail.nullable(),
  postedAt: z.number(),
  /** Nobody sends the e-mail before this time: another call is sending it, or it waits for staff to decide. */
  notBefore: z.number(),
  lastError: z.string().nullable(),
});

export type Email = z.infer<typeof storedEmail>;
export type Mail = z.infer<typeof storedMail>;
