import { z } from 'zod';
import { addressSchema, customerSchema } from './customer.schema.ts';

export const profileSchema = customerSchema.omit({ address: true });

/** What a shopper did about one of their details. Until they do something, it follows their latest order. */
function choiceSchema<T>(saved: z.ZodType<T>): z.ZodType<Choice<T>> {
  return z.union([z.object({ saved }), z.object({ forgottenAt: z.number() })]);
}

export const accountSchema = z.object({
  orderSerials: z.array(z.int()),
  profile: choiceSchema(profileSchema).optional(),
  address: choiceSchema(addressSchema).optional(),
});

export const mailboxSchema = z.object({
  /** Staff may since have corrected the e-mail of any of these. */
  orderSerials: z.array(z.int()),
  /** The latest links mailed to it. Only a hash of each secret is kept, and none once it is used. */
  links: z.array(z.object({ sentAt: z.number(), secretHash: z.string().nullable() })),
});

export type Choice<T> = { saved: T } | { forgottenAt: number };
export type Profile = z.infer<typeof profileSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Mailbox = z.infer<typeof mailboxSchema>;
