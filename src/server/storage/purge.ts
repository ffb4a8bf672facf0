import { isDeepStrictEqual } from 'node:util';
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import { offersAmong } from '../../domain/discounts/discount.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { documents } from './documents.ts';
import type { WriteListener } from './store.ts';

/**
 * Makes a write listener that purges the CDN cache after each write that shoppers would see, so that the code
 * that writes does not have to remember to.
 */
export function purgingWith(purge: () => void): WriteListener {
  return (key, before, after) => {
    if (!isDeepStrictEqual(shownOf(key, before), shownOf(key, after))) purge();
  };
}

/**
 * The part of a document that cached responses show. Units reserved by checkouts are left out, because in a rush
 * they would use up the purges that Netlify allows. Reservations show once the short-lived cache expires.
 */
function shownOf(key: string, data: unknown): unknown {
  // The casts are safe: the data under a key has passed that document's schema.
  if (key === documents.stock.key) return (data as Stock | null)?.shelf ?? {};
  if (key === documents.discounts.key) return offersAmong((data as Discount[] | null) ?? []);
  // Reviews need no case of their own, since every change to them ends with a write to the ratings.
  return key === documents.edits.key || key === documents.ratings.key ? data : null;
}
