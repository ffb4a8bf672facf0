import { z } from 'zod';
import { US_STATES, ZIP_PATTERN } from './us-states.ts';

/** Text that stays on one line, wherever it is put: control characters become spaces. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim())
    .max(maxLength, `must be at most ${maxLength} characters`);
}

export function requiredLine(maxLength: number): z.ZodString {
  return lineOfText(maxLength).min(1, 'is required');
}

export const emailSchema = z
  .string()
  .trim()
  .max(254)
  .pipe(z.email('must be an e-mail address, such as you@example.com'));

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
    .regex(new RegExp(`^${ZIP_PATTERN}$`), 'must be a ZIP code, such as 59715'),
});

export const customerSchema = z.object({
  email: emailSchema,
  name: requiredLine(100),
  address: addressSchema,
});

export type Address = z.infer<typeof addressSchema>;
export type Customer = z.infer<typeof customerSchema>;
