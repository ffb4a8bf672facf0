import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';

/** A JSON Merge Patch over the settings, pages, size guides, redirects and collections. */
const patch = z.record(z.string(), z.unknown());

export const storedOverlay = z.strictObject({
  /** How many saves have changed something. */
  revision: z.int(),
  /** What differs from content/. */
  patch,
  /** The latest saves, oldest first, each with the patch that takes it back. The last made `revision`. */
  history: z.array(storedEvent.extend({ undo: patch })),
});

export type Overlay = z.infer<typeof storedOverlay>;
