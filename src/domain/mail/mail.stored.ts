import { z } from 'zod';

const letterSchema = z.object({
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
});

export const mailSchema = z.object({
  /** Null once sent: all that stays is the fact, which stops it from being sent again. */
  letter: letterSchema.nullable(),
  postedAt: z.number(),
  tries: z.int(),
  /** Until then it is left alone: someone is sending it, or it has just failed. */
  notBefore: z.number(),
  lastError: z.string().nullable(),
});

export type Letter = z.infer<typeof letterSchema>;
export type Mail = z.infer<typeof mailSchema>;
