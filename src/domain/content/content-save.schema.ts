import { z } from 'zod';

// The values are checked by the build's own schema, once they have been laid over the rest of the content.
const fields = z.record(z.string(), z.unknown());

const parts = z.object({
  /** All of the settings. */
  settings: fields.optional(),
  /** The pages to replace, add or (with null) delete. Size guides and redirects are sent in the same way. */
  pages: z.record(z.string(), fields.nullable()).optional(),
  sizeGuides: fields.optional(),
  redirects: fields.optional(),
});

export const contentSaveSchema = parts.extend({
  /** The revision that the caller saw. The save is refused if anything has been saved since. */
  revision: z.int().min(0).optional(),
  /** The same parts as the caller saw them. Only the fields that differ are saved, and only those can conflict. */
  was: parts.optional(),
  /** Brings back the version with this revision, or the one that is published. */
  goBackTo: z.union([z.int().min(0), z.literal('published')]).optional(),
});

export type ContentSave = z.output<typeof contentSaveSchema>;
