import { isDeepStrictEqual } from 'node:util';
import type { Doc } from './format.ts';
import type { Derived, Store } from './store.ts';

/**
 * Recomputes a derived document (an index or summary) even though it is readable, and stores any difference.
 */
export async function rebuildDerived<T>(store: Store, doc: Derived<T>): Promise<void> {
  const right = await doc.rebuild();
  if (right === null) await store.delete(doc.key);
  else await store.update(doc, (stored) => (isDeepStrictEqual(stored, right) ? stored : right));
}

/** Makes a document count as missing when it is damaged, instead of failing the read. */
export function resetIfDamaged<T>(doc: Doc<T>): Derived<T> {
  return { ...doc, rebuild: async () => null };
}
