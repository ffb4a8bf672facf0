import { z } from 'zod';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { isCollectionSlug } from './collections.ts';
import { MAX_LOOKS } from './limits.ts';

/**
 * A link: empty, a path on this site, or an https URL. This rules out "javascript:" links, and those such as
 * "//example.com" that look like a path but lead to another site.
 */
const link = lineOfText(500).regex(
  /^(\/(?![/\\])[^\s\\]*|https:\/\/\S+)?$/,
  'must be a page of the shop, such as /products, or begin with https://',
);

/** A picture: a file in content/images, a remote URL or a photo that staff uploaded. */
const picture = z.string().max(2000).default('');

export const announcementSchema = z.strictObject({
  text: lineOfText(140).default(''),
  href: link.default(''),
});

/** The home page's hero banner. Empty fields are filled in from the shop's tagline and products. */
export const heroSchema = z.strictObject({
  headline: lineOfText(80).default(''),
  text: lineOfText(300).default(''),
  button: lineOfText(30).default(''),
  href: link.default(''),
  picture,
  /** "full" lays the words over a picture that is as wide as the page. */
  layout: z.enum(['split', 'full']).default('split'),
  /** Shown instead of `picture` on a phone. */
  phonePicture: picture,
  showsHeadline: z.boolean().default(true),
});

const title = lineOfText(80).default('');

/** One section of the home page, below the hero. */
export const sectionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['featured', 'collections', 'contact']) }),
  z.strictObject({ kind: z.literal('collection'), slug: requiredLine(80) }),
  z.strictObject({
    kind: z.literal('story'),
    title: requiredLine(80),
    text: z.string().trim().max(2000).default(''),
    picture,
    button: lineOfText(30).default(''),
    href: link.default(''),
  }),
  z.strictObject({
    kind: z.literal('lookbook'),
    title,
    pictures: z.array(picture.unwrap()).min(1).max(MAX_LOOKS),
    href: link.default(''),
  }),
  z.strictObject({ kind: z.literal('signUp'), title, text: lineOfText(300).default('') }),
]);

export const collectionSchema = z.strictObject({
  slug: z
    .string()
    .max(80)
    .refine(isCollectionSlug, 'must be lower-case words with dashes between, and not "all"'),
  title: requiredLine(80),
  description: z.string().trim().max(2000).default(''),
  picture,
  /** The handles of the collection's products, in display order. */
  products: z
    .array(z.string().max(200))
    .max(2000)
    .overwrite((handles) => [...new Set(handles)])
    .default([]),
  inMenu: z.boolean().default(false),
  hidden: z.boolean().default(false),
});

/**
 * A save of the announcement, the hero or a collection: the new `value`, and what it `was` when staff began
 * editing, to detect conflicts.
 */
function saveOf<Part extends z.ZodObject>(
  part: Part,
): z.ZodOptional<z.ZodObject<{ value: Part; was: z.ZodOptional<Part> }>> {
  return z.object({ value: part, was: part.optional() }).optional();
}

export const showcaseSaveSchema = z.object({
  announcement: saveOf(announcementSchema),
  hero: saveOf(heroSchema),
  collection: saveOf(collectionSchema),
  /** The slug of a collection to delete. */
  deleteCollection: collectionSchema.shape.slug.optional(),
});

export type ShowcaseSave = z.output<typeof showcaseSaveSchema>;
