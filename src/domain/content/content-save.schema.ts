import { z } from 'zod';

// The values are validated later by `contentSchema`, once they have been merged with the rest of the content.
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
  /**
   * The settings, pages, size guides or redirects as they were when the caller loaded them. Only the fields that
   * differ from these are saved, so only those can conflict with someone else's save.
   */
  was: parts.optional(),
  /** Brings back the version with this revision, or the one that is published. */
  goBackTo: z.union([z.int().min(0), z.literal('published')]).optional(),
});

export type ContentSave = z.output<typeof contentSaveSchema>;
