import { inBatches } from '../platform/batches.ts';
import { logFailure } from '../platform/log.ts';
import { type Doc, isDamaged } from './format.ts';
import type { Store } from './store.ts';

/** A function has only so long, and a list may have hundreds of documents. */
const AT_ONCE = 40;

/** For a list: those of the documents that can be read. One that is damaged must not take the others with it. */
export async function readAll<T>(store: Store, docs: readonly Doc<T>[]): Promise<T[]> {
  const read = (doc: Doc<T>): Promise<T | null> =>
    store.read(doc).catch((error: unknown) => {
      if (!isDamaged(error)) throw error;
      logFailure('storage.skip', error);
      return null;
    });
  return (await inBatches(docs, read, AT_ONCE)).filter((data) => data !== null);
}
