import type { Shop } from '../shop.ts';
import { ESSENTIAL_DOCUMENTS } from '../storage/documents.ts';
import { markAsCreated, MARKERS } from '../storage/lost-documents.ts';

/**
 * Stores the initial value (`blank`) of each essential document that the shop has never had, and writes the marker
 * that says that it was created. From then on, a missing document is reported as lost. Reads also get faster: only
 * a read that finds no document needs a second storage call, to look for the marker.
 */
export async function createEssentialDocuments({ store, blobs }: Shop): Promise<void> {
  const markers = await store.list(MARKERS);
  for (const doc of ESSENTIAL_DOCUMENTS.filter(({ key }) => !markers.includes(MARKERS + key))) {
    await store.update(doc, (stored) => stored ?? doc.blank);
    await markAsCreated(blobs, doc.key);
  }
}
