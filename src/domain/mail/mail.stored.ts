import { z } from 'zod';

const storedLetter = z.strictObject({
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
});

export const storedMail = z.strictObject({
  /** Null once sent: all that stays is the fact, which stops it from being sent again. */
  letter: storedLetter.nullable(),
  postedAt: z.number(),
  tries: z.int(),
  /** Until then it is left alone: someone is sending it, or it has just failed. */
  notBefore: z.number(),
  lastError: z.string().nullable(),
});

export type Letter = z.infer<typeof storedLetter>;
export type Mail = z.infer<typeof storedMail>;
