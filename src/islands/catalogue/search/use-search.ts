import { useEffect, useMemo, useState } from 'react';
import { search } from '../../../domain/catalogue/browsing/browse.ts';
import type { Search } from '../../../domain/catalogue/browsing/word-search.ts';
import type { Listing } from '../../../domain/catalogue/listing.ts';

const indexes = new WeakMap<readonly Listing[], Promise<Search>>();

function indexOf(products: readonly Listing[]): Promise<Search> {
  const index =
    indexes.get(products) ??
    import('../../../domain/catalogue/browsing/word-search.ts')
      .then(({ indexWords }) => indexWords(products))
      .catch((): Search => (text) => search(products, text));
  indexes.set(products, index);
  return index;
}

/**
 * Searches the products. The full-text search library is loaded when the user first types. Until it arrives
 * (`isComplete` is false), or if it fails to load, a plain text match is used.
 */
export function useSearch(
  products: readonly Listing[] | null,
  text: string,
): { found: Listing[]; isComplete: boolean } {
  const [ready, setReady] = useState<{ products: readonly Listing[]; find: Search } | null>(null);
  const isSearching = text.trim() !== '';
  useEffect(() => {
    if (products && isSearching) void indexOf(products).then((find) => setReady({ products, find }));
  }, [products, isSearching]);

  const find = isSearching && ready?.products === products ? ready?.find : undefined;
  const found = useMemo(() => (find ? find(text) : search(products ?? [], text)), [find, products, text]);
  return { found, isComplete: products !== null && (!isSearching || find !== undefined) };
}
