import { atom } from 'nanostores';
import type { Listing } from '../domain/catalogue/listing.ts';
import { MAX_LIVE_IDS } from '../domain/catalogue/live.ts';
import { refreshLive } from './live.ts';

/** Every product as of the last site build, newest first. Null until `loadCatalogue` has fetched the list. */
export const $catalogue = atom<Listing[] | 'failed' | null>(null);

let loading: Promise<void> | undefined;

/**
 * Fetches the product list into `$catalogue`. The list is a static file, so search works even when the API is
 * down.
 */
export function loadCatalogue(): Promise<void> {
  if ($catalogue.get() === 'failed') $catalogue.set(null);
  loading ??= fetch('/catalogue.json')
    .then((response): Promise<Listing[]> => response.json())
    .then(
      (listings) => {
        $catalogue.set(listings);
        // Fetch current prices and stock for a small catalogue now. For a larger one, they are fetched only
        // for the products on screen.
        if (listings.length <= MAX_LIVE_IDS) void refreshLive(listings.map(({ id }) => id));
      },
      () => {
        loading = undefined;
        $catalogue.set('failed');
      },
    );
  return loading;
}
