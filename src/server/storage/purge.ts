import { isDeepStrictEqual } from 'node:util';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { documents } from './documents.ts';
import type { WriteListener } from './store.ts';

/** Calls `purge` after each write that shoppers would see, so that no use case has to remember to. */
export function purgingWith(purge: () => void): WriteListener {
  return (key, before, after) => {
    if (!isDeepStrictEqual(shownOf(key, before), shownOf(key, after))) purge();
  };
}

/** Holds are left to the cache's short lifetime: in a rush they would use up the purges that Netlify allows. */
function shownOf(key: string, data: unknown): unknown {
  // The key says which schema the data has passed.
  if (key === documents.stock.key) return (data as Stock | null)?.shelf ?? {};
  // A change to a product's reviews ends with a write to the ratings.
  return key === documents.edits.key || key === documents.ratings.key ? data : null;
}
