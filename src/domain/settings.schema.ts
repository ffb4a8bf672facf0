import { z } from 'zod';
import { plainErrorMessage } from './error-messages.schema.ts';
import { isEmail } from './customers/email.ts';
import { duplicateIndexes } from './lists.ts';
import { dollarsSchema } from './money.schema.ts';
import { formatRoundMoney } from './money.ts';
import { MAX_GIFT_CARD } from './pricing/gift-card-line.ts';
import { dayRangeSchema, shippingSettingsSchema } from './pricing/shipping.schema.ts';
import { lookSchema } from './showcase/look.schema.ts';
import { announcementSchema, heroSchema, sectionSchema } from './showcase/showcase.schema.ts';
import { ONCE_ONLY, USUAL_SECTIONS } from './showcase/showcase.ts';
import { USUAL_WORDS } from './showcase/words.ts';
import { requiredLine } from './text.schema.ts';
import { pixelsSchema, remindersSchema, webhookSchema } from './traffic/marketing.schema.ts';

const text = z.string().trim().min(1);
const count = z.int().min(1);
const webAddress = z.url({ protocol: /^https?$/, error: 'must be a web address that begins with https://' });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}

export const settingsSchema = z.strictObject({
  name: requiredLine(200),
  monogram: text.max(3),
  tagline: text,
  /** `logo`, `favicon` and `socialPicture` are paths of files in content/, or pictures that staff uploaded. */
  logo: text.optional(),
  favicon: text.optional(),
  socialPicture: text.optional(),
  announcement: announcementSchema.prefault({}),
  hero: heroSchema.prefault({}),
  /** The home page's sections below the hero, in order. */
  home: z
    .array(sectionSchema)
    .max(20)
    .refine(
      (sections) =>
        duplicateIndexes(sections.flatMap(({ kind }) => (ONCE_ONLY.includes(kind) ? kind : []))).length === 0,
      'can have the featured products, the collections and the contact form once each',
    )
    .default(USUAL_SECTIONS),
  look: lookSchema.prefault({}),
  words: z
    .strictObject({
      emptyBag: requiredLine(200).default(USUAL_WORDS.emptyBag),
      searchHint: requiredLine(80).default(USUAL_WORDS.searchHint),
      nothingFound: requiredLine(200).default(USUAL_WORDS.nothingFound),
      contact: requiredLine(300).default(USUAL_WORDS.contact),
      replyTime: requiredLine(60).default(USUAL_WORDS.replyTime),
    })
    .prefault({}),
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
  /** The URL of the shop's profile on each social network, by the network's name. */
  social: z.record(z.string().min(1).max(30), webAddress),
  /** The categories in the Shop menu. A category with no products is not shown. */
  menuCategories: z.array(text),
  /**
   * `menuOrder` and `footerOrder` list URLs, to order the links in the header and in the footer's Support column.
   * Links that are not listed come last.
   */
  menuOrder: z.array(text).default([]),
  footerOrder: z.array(text).default([]),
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
  /**
   * How many e-mails announcing a drop (a timed product release) are sent each second. It should be at most what
   * the mail relay allows.
   */
  mailsPerSecond: z.int().min(1).max(100).default(10),
  /** The abandoned-checkout e-mail and the review request, for shoppers who have opted in to marketing e-mail. */
  reminders: remindersSchema.prefault({}),
  /** The shop's tracking-pixel id at each advertising network that it uses. */
  pixels: pixelsSchema.prefault({}),
  /**
   * The outgoing webhook that is told of orders and mailing-list sign-ups. It is secret, so it must not be
   * included in any page.
   */
  webhook: webhookSchema.optional(),
  limits: z.strictObject({ unitsPerProduct: count, linesPerBag: count, holdsPerAddress: count }),
});

export type Settings = z.output<typeof settingsSchema>;

/** The settings as they are written in shop.json, before parsing and defaults. */
export type SettingsFile = z.input<typeof settingsSchema>;

export function parseSettings(file: unknown): Settings {
  const result = settingsSchema.safeParse(file, { error: plainErrorMessage });
  if (result.success) return result.data;
  throw new Error(`content/shop.json is not valid:\n${z.prettifyError(result.error)}`);
}
