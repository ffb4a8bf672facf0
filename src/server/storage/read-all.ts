import { inBatches } from '../platform/batches.ts';
import { logFailure } from '../platform/log.ts';
import { type Doc, isDamaged } from './format.ts';
import type { Store } from './store.ts';

/**
 * How many documents are read at once. A list may have hundreds, and a Netlify function times out in seconds.
 */
const AT_ONCE = 40;

/**
 * Reads a document, or gives null if it is missing or damaged, so that one damaged document cannot fail a
 * list.
 */
export function readUnlessDamaged<T>(store: Store, doc: Doc<T>): Promise<T | null> {
  return store.read(doc).catch((error: unknown) => {
    if (!isDamaged(error)) throw error;
    logFailure('storage.skip', error);
    return null;
  });
}

/** Reads the documents, leaving out any that are missing or damaged. */
export async function readAll<T>(store: Store, docs: readonly Doc<T>[]): Promise<T[]> {
  return (await inBatches(docs, (doc) => readUnlessDamaged(store, doc), AT_ONCE)).filter(
    (data) => data !== null,
  );
}
