import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { $painted, $scene, refreshLive } from '../client/live.ts';
import type { Card } from '../domain/catalogue/listing.ts';
import { asSeen, type Scene } from '../domain/catalogue/live.ts';

const PAUSE_MS = 300;

/** The first render must match the page as it stands, even if the scene has changed since that was painted. */
export function useScene(): Scene {
  return useSyncExternalStore($scene.listen, $scene.get, $painted.get);
}

/** A function that brings built products up to date, and drops those that are no longer sold. */
export function useLive(): <P extends Card>(products: readonly P[]) => P[] {
  const scene = useScene();
  return useCallback(
    (products) =>
      products.filter(({ id }) => scene.live[id] !== null).map((product) => asSeen(product, scene)),
    [scene],
  );
}

/** Asks after those of these products that nothing is known of yet. */
export function useFresh(products: readonly { id: number }[]): void {
  const ids = products.map(({ id }) => id).join();
  useEffect(() => {
    const unknown = (): number[] =>
      ids
        .split(',')
        .map(Number)
        .filter((id) => id && !(id in $scene.get().live));
    // After a pause, since typing changes them with each letter.
    const timer = setTimeout(() => void refreshLive(unknown()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ids]);
}
