// Tells a lost document from one that was never created. When a document that defines a `blank` (an initial value)
// is first written, a marker is written to a separate Blobs store. If the document is later missing and its marker
// exists, the document has been lost.
import { SAFE, updateText, type Blobs } from './blobs.ts';
import { encode, UnreadableDocument, type Doc } from './format.ts';
import { z } from 'zod';

export const MARKERS = `${SAFE}created/`;

export function markAsCreated(blobs: Blobs, key: string): Promise<void> {
  const marker = { key: MARKERS + key, schema: z.literal(true) };
  const text = encode(marker, { revision: 1, writes: [], data: true });
  return updateText(blobs, marker.key, () => text, { isLikelyNew: true });
}

/** Reads a document's blob. Throws if the document has been lost. */
export async function getUnlessLost<T>(
  blobs: Blobs,
  { key, blank, mustExist }: Doc<T>,
): ReturnType<Blobs['get']> {
  const blob = await blobs.get(key);
  if (blob || !(mustExist || (blank && (await blobs.get(MARKERS + key))))) return blob;
  // The document may have been created since it was read.
  const created = await blobs.get(key);
  if (!created) throw new UnreadableDocument(key, 'missing', 'is missing');
  return created;
}
