// A document with a `blank` leaves a marker in the second store when it is first written. If the document is later
// missing and its marker is not, it has been lost.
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
