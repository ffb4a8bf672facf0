import { z } from 'zod';
import { requiredLine } from '../text.schema.ts';
import { USUAL_REMINDERS } from '../subscribers/reminders.ts';

export const pixelsSchema = z.strictObject({
  meta: z
    .string()
    .trim()
    .regex(/^\d{8,20}$/, "must be the digits of the pixel's id")
    .optional(),
  tiktok: z
    .string()
    .trim()
    .regex(/^[A-Z0-9]{10,30}$/, 'must be capital letters and digits')
    .optional(),
  googleAnalytics: z
    .string()
    .trim()
    .regex(/^G-[A-Z0-9]{4,20}$/, 'must be a measurement id, such as G-AB12CD34')
    .optional(),
});

export const webhookSchema = z.strictObject({
  url: z.url({
    protocol: /^https$/,
    hostname: z.regexes.domain,
    error: 'must be a public address that begins with https://',
  }),
  secret: z
    .string()
    .regex(/^whsec_[A-Za-z0-9+/]{32,88}={0,2}$/, 'must be "whsec_" and 24 to 64 bytes in base64'),
});

function reminderSchema({ subject, text }: { subject: string; text: string }): z.ZodPrefault<
  z.ZodObject<{
    on: z.ZodDefault<z.ZodBoolean>;
    subject: z.ZodDefault<z.ZodString>;
    text: z.ZodDefault<z.ZodString>;
  }>
> {
  return z
    .strictObject({
      on: z.boolean().default(true),
      subject: requiredLine(150).default(subject),
      text: z.string().trim().min(1).max(2000).default(text),
    })
    .prefault({});
}

export const remindersSchema = z.strictObject({
  checkout: reminderSchema(USUAL_REMINDERS.checkout),
  review: reminderSchema(USUAL_REMINDERS.review),
});
