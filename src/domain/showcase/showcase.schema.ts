import { z } from 'zod';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { isCollectionSlug } from './collections.ts';

/** Nothing that a browser would run, or take for another site when it looks like this one. */
const link = lineOfText(500).regex(
  /^(\/(?![/\\])[^\s\\]*|https:\/\/\S+)?$/,
  'must be a page of the shop, such as /products, or begin with https://',
);

/** A file in content/images, a web address or an upload. */
const picture = z.string().max(2000).default('');

export const announcementSchema = z.strictObject({
  text: lineOfText(140).default(''),
  href: link.default(''),
});

/** What is left empty comes from the shop's tagline and its products. */
export const heroSchema = z.strictObject({
  headline: lineOfText(80).default(''),
  text: lineOfText(300).default(''),
  button: lineOfText(30).default(''),
  href: link.default(''),
  picture,
});

export const collectionSchema = z.strictObject({
  slug: z
    .string()
    .max(80)
    .refine(isCollectionSlug, 'must be lower-case words with dashes between, and not "all"'),
  title: requiredLine(80),
  description: z.string().trim().max(2000).default(''),
  picture,
  /** Handles, in the order in which they are shown. */
  products: z
    .array(z.string().max(200))
    .max(2000)
    .overwrite((handles) => [...new Set(handles)])
    .default([]),
  inMenu: z.boolean().default(false),
  hidden: z.boolean().default(false),
});

function saveOf<Part extends z.ZodObject>(
  part: Part,
): z.ZodOptional<z.ZodObject<{ value: Part; was: z.ZodOptional<Part> }>> {
  return z.object({ value: part, was: part.optional() }).optional();
}

export const showcaseSaveSchema = z.object({
  announcement: saveOf(announcementSchema),
  hero: saveOf(heroSchema),
  collection: saveOf(collectionSchema),
});

export type ShowcaseSave = z.output<typeof showcaseSaveSchema>;
