import { z } from 'zod';

/** Names one code of a gift card: the card's id, which of its codes it is, and the code's hash. */
const storedCodeReference = z.strictObject({ id: z.string(), number: z.int(), hash: z.string() });

const storedEmail = z.strictObject({
  to: z.string(),
  replyTo: z.string().optional(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  /** Set if the text has a placeholder for a gift card's code, which is filled in as the e-mail is sent. */
  giftCardCode: storedCodeReference.optional(),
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

export type CodeReference = z.infer<typeof storedCodeReference>;
export type Email = z.infer<typeof storedEmail>;
export type Mail = z.infer<typeof storedMail>;
