import { z } from 'zod';
import { settingsSchema } from '../settings.schema.ts';
import { collectionSchema } from '../showcase/showcase.schema.ts';

const text = z.string().trim().min(1);

/** A page's front matter, and its Markdown. Only About has a headline, values and a mission. */
export const pageSchema = z.object({
  title: z.string().trim().default(''),
  description: text.optional(),
  lead: text.optional(),
  menu: z.boolean().default(false),
  footer: z.boolean().default(false),
  hidden: z.boolean().default(false),
  headline: text.optional(),
  values: z.array(z.strictObject({ title: text, text })).default([]),
  mission: text.optional(),
  /** Whether HTML in the Markdown is rendered as HTML and not as text. False for any page written in the admin. */
  html: z.boolean().default(true),
  body: z.string().default(''),
});

export type Page = Partial<z.output<typeof pageSchema>>;

const sizeGuideSchema = z
  .strictObject({ note: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) })
  .refine(
    ({ columns, rows }) => rows.every((row) => row.length === columns.length),
    'each row needs one cell for each column',
  );

export type SizeGuide = z.infer<typeof sizeGuideSchema>;

const sizeGuidesSchema = z.record(z.string(), sizeGuideSchema);

export const redirectsSchema = z.record(
  z.string().regex(/^\/(?![/\\])\S*$/),
  z.string().regex(/^(\/(?![/\\])|https?:\/\/)\S*$/, 'must be a path or a web address, without spaces'),
  {
    error: ({ code }) =>
      code === 'invalid_key' ? 'must be a path that begins with "/", without spaces' : undefined,
  },
);

export const contentSchema = z.strictObject({
  settings: settingsSchema,
  pages: z.record(z.string(), pageSchema),
  sizeGuides: sizeGuidesSchema,
  redirects: redirectsSchema,
  collections: z.record(z.string(), collectionSchema.omit({ slug: true }).partial()),
});
