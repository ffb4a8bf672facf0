import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { $paintedState, $liveState, refreshLive } from '../client/live.ts';
import type { Card } from '../domain/catalogue/listing.ts';
import { withLiveState, type LiveState } from '../domain/catalogue/live.ts';

const PAUSE_MS = 300;

/**
 * Returns the current prices, stock and time. During hydration it returns the state last drawn into the HTML,
 * even if that is out of date, because React's first render must match the DOM.
 */
export function useLiveState(): LiveState {
  return useSyncExternalStore($liveState.listen, $liveState.get, $paintedState.get);
}

/**
 * Returns a function that applies current prices and stock to prebuilt products, and drops any that are no
 * longer sold.
 */
export function useLive(): <P extends Card>(products: readonly P[]) => P[] {
  const liveState = useLiveState();
  return useCallback(
    (products) =>
      products
        .filter(({ id }) => liveState.live[id] !== null)
        .map((product) => withLiveState(product, liveState)),
    [liveState],
  );
}

/** Fetches current prices and stock for any of these products that have not been fetched yet. */
export function useFetchLiveFacts(products: readonly { id: number }[]): void {
  const ids = products.map(({ id }) => id).join();
  useEffect(() => {
    const unknown = (): number[] =>
      ids
        .split(',')
        .map(Number)
        .filter((id) => id && !(id in $liveState.get().live));
    // Debounced, because the list of products changes with each letter typed in a search.
    const timer = setTimeout(() => void refreshLive(unknown()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ids]);
}
