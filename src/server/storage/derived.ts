import { isDeepStrictEqual } from 'node:util';
import type { Doc } from './format.ts';
import type { Derived, Store } from './store.ts';

/** Works a derived document out again although it can be read, and writes it if it was wrong. */
export async function rebuildDerived<T>(store: Store, doc: Derived<T>): Promise<void> {
  const right = await doc.rebuild();
  if (right === null) await store.delete(doc.key);
  else await store.update(doc, (stored) => (isDeepStrictEqual(stored, right) ? stored : right));
}

/** A document that starts afresh when it is damaged. */
export function disposable<T>(doc: Doc<T>): Derived<T> {
  return { ...doc, rebuild: async () => null };
}
