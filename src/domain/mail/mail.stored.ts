import { z } from 'zod';

const storedEmail = z.strictObject({
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
});

/** An entry in the outbox. */
export const storedMail = z.strictObject({
  /** The e-mail to send. Null once sent: the entry stays so that the same e-mail is not sent again. */
  letter: storedEmail.nullable(),
  /** When the e-mail was added to the outbox. */
  postedAt: z.number(),
  /**
   * The e-mail is not sent before this time, because another server request is sending it, or because staff
   * must decide whether to retry.
   */
  notBefore: z.number(),
  /** Why the latest attempt to send failed, if it did. */
  lastError: z.string().nullable(),
});

export type Email = z.infer<typeof storedEmail>;
export type Mail = z.infer<typeof storedMail>;
