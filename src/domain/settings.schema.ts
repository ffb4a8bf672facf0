import { z } from 'zod';
import { plainErrorMessage } from './error-messages.schema.ts';
import { isEmail } from './customers/email.ts';
import { dollarsSchema } from './money.schema.ts';
import { formatRoundMoney } from './money.ts';
import { MAX_GIFT_CARD } from './pricing/gift-card-line.ts';
import { dayRangeSchema, shippingSettingsSchema } from './pricing/shipping.schema.ts';
import { announcementSchema, heroSchema } from './showcase/showcase.schema.ts';

const text = z.string().trim().min(1);
const count = z.int().min(1);
const webAddress = z.url({ protocol: /^https?$/ });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}

const settingsSchema = z.strictObject({
  name: text,
  monogram: text.max(3),
  tagline: text,
  /** `logo`, `favicon` and `socialPicture` are paths of files in content/. */
  logo: text.optional(),
  favicon: text.optional(),
  socialPicture: text.optional(),
  announcement: announcementSchema.prefault({}),
  hero: heroSchema.prefault({}),
  logoDemo: z.boolean().default(true),
  since: count,
  /** The shop's public URL, used when the hosting environment does not supply one. */
  url: webAddress,
  orderPrefix: z.string().regex(/^[A-Z]{1,6}$/, 'must be one to six capital letters'),
  timeZone: z.string().refine(isTimeZone, 'must be a time zone such as "America/Denver"'),
  contact: z.strictObject({
    email: z.string().refine(isEmail, 'is not a valid e-mail address'),
    phone: text.nullish(),
    location: text,
  }),
  social: z.partialRecord(z.enum(['instagram', 'twitter', 'facebook', 'tiktok']), webAddress),
  /** The categories in the Shop menu. A category with no products is not shown. */
  menuCategories: z.array(text),
  shipping: shippingSettingsSchema,
  /** Whether Stripe Tax calculates sales tax for each shipping address. */
  salesTax: z.boolean().default(false),
  /** Stripe's tax code for each category. An unlisted category gets the Stripe account's default code. */
  taxCodes: z
    .record(text, z.string().regex(/^txcd_\d{8}$/, 'must be a Stripe tax code, such as "txcd_30011000"'))
    .default({}),
  returns: z.strictObject({
    days: count,
    restockingFeePercent: z.int().min(0).max(100),
    refundDays: dayRangeSchema,
    /** Where to send returns. A shopper is told this once their return is approved. */
    address: text.optional(),
  }),
  /** Wholesale settings. If they are left out, the shop offers no wholesale. */
  bulk: z
    .strictObject({
      minimum: count,
      shipping: dollarsSchema,
      /** Discount tiers, chosen by the number of items in the whole order. */
      tiers: z
        .array(
          z.strictObject({
            from: count,
            percentOff: z.int().min(0).max(99),
            freeShipping: z.boolean().default(false),
          }),
        )
        .overwrite((tiers) => tiers.toSorted((a, b) => a.from - b.from)),
    })
    .nullish(),
  /** The values in which shoppers can buy a gift card. If this is left out, only staff can issue one. */
  giftCards: z
    .strictObject({
      amounts: z
        .array(
          dollarsSchema.refine(
            (cents) => cents >= 100 && cents <= MAX_GIFT_CARD,
            `must be from $1 to ${formatRoundMoney(MAX_GIFT_CARD)}`,
          ),
        )
        .min(1)
        .max(12),
    })
    .nullish(),
  /**
   * Limits automatic rebuilds, because each deploy costs Netlify credits. The admin's Publish Now button is
   * never limited.
   */
  rebuilds: z
    .strictObject({ automatic: z.boolean().default(true), perMonth: z.int().min(0).default(10) })
    .prefault({}),
  /** How many e-mails about a drop are sent each second. It should be at most what the mail relay allows. */
  mailsPerSecond: z.int().min(1).max(100).default(10),
  limits: z.strictObject({ unitsPerProduct: count, linesPerBag: count, holdsPerAddress: count }),
});

export type Settings = z.output<typeof settingsSchema>;

export function parseSettings(file: unknown): Settings {
  const result = settingsSchema.safeParse(file, { error: plainErrorMessage });
  if (result.success) return result.data;
  throw new Error(`content/shop.json is not valid:\n${z.prettifyError(result.error)}`);
}
