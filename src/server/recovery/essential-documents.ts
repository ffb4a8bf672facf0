import type { Shop } from '../shop.ts';
import { ESSENTIAL_DOCUMENTS } from '../storage/documents.ts';
import { markAsCreated, MARKERS } from '../storage/lost-documents.ts';

/**
 * Stores a blank for each essential document that the shop has never had, and marks each as created. From then on its
 * loss is noticed, and reading it takes one storage call.
 */
export async function createEssentialDocuments({ store, blobs }: Shop): Promise<void> {
  const markers = await store.list(MARKERS);
  for (const doc of ESSENTIAL_DOCUMENTS.filter(({ key }) => !markers.includes(MARKERS + key))) {
    await store.update(doc, (stored) => stored ?? doc.blank);
    await markAsCreated(blobs, doc.key);
  }
}
