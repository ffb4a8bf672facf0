import { z } from 'zod';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { addressSchema } from './address.schema.ts';
import { EMAIL, MAX_EMAIL_LENGTH } from './email.ts';

export const emailSchema = z
  .string()
  .trim()
  .max(MAX_EMAIL_LENGTH, { abort: true })
  .regex(EMAIL, 'must be an e-mail address, such as you@example.com');

export const customerSchema = z.object({
  email: emailSchema,
  name: requiredLine(100),
  address: addressSchema,
});

export const profileSchema = customerSchema.omit({ address: true });

export const phoneSchema = lineOfText(40).regex(
  /^$|(\d\D*){7}/,
  'must be a phone number, with its area code',
);
