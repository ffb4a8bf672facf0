import { isDeepStrictEqual } from 'node:util';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { docs } from './documents.ts';
import type { Doc, Store } from './store.ts';

/** Calls `purge` after each write that shoppers would see, so that no use case has to remember to. */
export function withPurges(store: Store, purge: () => void): Store {
  return {
    ...store,
    async update(doc, change) {
      let before: unknown;
      const after = await store.update(doc, (current) => change((before = current)));
      if (!isDeepStrictEqual(shownOf(doc, before), shownOf(doc, after))) purge();
      return after;
    },
  };
}

/** Holds are left to the cache's short lifetime: in a rush they would use up the purges that Netlify allows. */
function shownOf({ key }: Doc<unknown>, data: unknown): unknown {
  // The key says which schema the data has passed.
  if (key === docs.stock.key) return (data as Stock | null)?.shelf ?? {};
  // A change to a product's reviews ends with a write to the ratings.
  return key === docs.edits.key || key === docs.ratings.key ? data : null;
}
