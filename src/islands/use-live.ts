import { useStore } from '@nanostores/react';
import { useCallback } from 'react';
import { $live } from '../client/live.ts';
import type { Card } from '../domain/catalogue/listing.ts';
import { withLiveFacts } from '../domain/catalogue/live.ts';

/** A function that brings built products up to date, and drops those that are no longer sold. */
export function useLive(): <P extends Card>(products: readonly P[]) => P[] {
  // The first render must match the built HTML, even if the store has changed since.
  const live = useStore($live, { ssr: 'initial' });
  return useCallback(
    (products) =>
      products
        .filter(({ id }) => live[id] !== null)
        .map((product) => withLiveFacts(product, live[product.id])),
    [live],
  );
}
