import { inBatches } from '../platform/batches.ts';
import { logFailure } from '../platform/log.ts';
import { type Doc, isDamaged } from './format.ts';
import type { Store } from './store.ts';

/** A function has only so long, and a list may have hundreds of documents. */
const AT_ONCE = 40;

/** Null for one that is damaged, too: in a list, it must not take the others with it. */
export function readUnlessDamaged<T>(store: Store, doc: Doc<T>): Promise<T | null> {
  return store.read(doc).catch((error: unknown) => {
    if (!isDamaged(error)) throw error;
    logFailure('storage.skip', error);
    return null;
  });
}

/** Those of the documents that exist and are sound. */
export async function readAll<T>(store: Store, docs: readonly Doc<T>[]): Promise<T[]> {
  return (await inBatches(docs, (doc) => readUnlessDamaged(store, doc), AT_ONCE)).filter(
    (data) => data !== null,
  );
}
