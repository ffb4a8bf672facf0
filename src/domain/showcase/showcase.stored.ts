import { z } from 'zod';

const text = z.string();

const announcement = z.strictObject({ text, href: text });
const hero = z.strictObject({ headline: text, text, button: text, href: text, picture: text });
const collection = z.strictObject({
  slug: text,
  title: text,
  description: text,
  picture: text,
  products: z.array(text),
  inMenu: z.boolean(),
  hidden: z.boolean(),
});

/** Staff's changes to the announcement, hero and collections: only the fields that differ from content/. A `deleted` collection is left out, even if content/ has it. */
export const storedOverlays = z.strictObject({
  announcement: announcement.partial(),
  hero: hero.partial(),
  collections: z.array(
    collection
      .partial()
      .required({ slug: true })
      .extend({ deleted: z.literal(true).optional() }),
  ),
});

export type Overlays = z.infer<typeof storedOverlays>;
export type Announcement = z.infer<typeof announcement>;
export type Hero = z.infer<typeof hero>;
export type Collection = z.infer<typeof collection>;
