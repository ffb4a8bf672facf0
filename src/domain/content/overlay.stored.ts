import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';

/** A JSON Merge Patch over the settings, pages, size guides, redirects and collections. */
const patch = z.record(z.string(), z.unknown());

export const storedOverlay = z.strictObject({
  /** How many saves have changed something. */
  revision: z.int(),
  /** Staff's changes: the patch to apply to the files in content/ to get the current content. */
  patch,
  /**
   * The latest saves, oldest first, each with the patch that undoes it. The last one produced the current
   * `revision`.
   */
  history: z.array(storedEvent.extend({ undo: patch })),
});

export type Overlay = z.infer<typeof storedOverlay>;
