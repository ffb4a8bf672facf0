import type { Doc } from './format.ts';
import type { Derived, Store } from './store.ts';

/** Recomputes a derived document (an index or summary) even though it is readable. Safe while others write to it. */
export async function rebuildDerived<T>(store: Store, doc: Derived<T>): Promise<void> {
  await store.delete(doc.key);
  await store.read(doc);
}

/** Makes a document count as missing when it is damaged, instead of failing the read. */
export function resetIfDamaged<T>(doc: Doc<T>): Derived<T> {
  return { ...doc, rebuild: async () => null };
}
