import { z } from 'zod';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { US_STATES, ZIP_PATTERN } from './us-states.ts';

/** Zod's own pattern refuses "&" and other characters that real addresses have. */
const EMAIL = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d][a-z\d-]*\.)+[a-z][a-z\d-]+$/i;

export const emailSchema = z
  .string()
  .trim()
  .max(254, { abort: true })
  .regex(EMAIL, 'must be an e-mail address, such as you@example.com');

export const addressSchema = z.object({
  line1: requiredLine(100),
  line2: lineOfText(100)
    .nullish()
    .transform((line) => line ?? ''),
  city: requiredLine(60),
  state: z
    .string()
    .trim()
    .toUpperCase()
    .refine((state) => Object.hasOwn(US_STATES, state), 'must be the two letters of a US state'),
  postalCode: z
    .string()
    .trim()
    .regex(new RegExp(`^${ZIP_PATTERN}$`), 'must be a ZIP code, such as 59715')
    .overwrite((zip) => zip.replace(/^(\d{5})[ -]*(?=\d)/, '$1-')),
});

export const customerSchema = z.object({
  email: emailSchema,
  name: requiredLine(100),
  address: addressSchema,
});

export const profileSchema = customerSchema.omit({ address: true });
