import { atom } from 'nanostores';
import type { Listing } from '../domain/catalogue/listing.ts';
import { MOST_LIVE_IDS } from '../domain/catalogue/live.ts';
import { refreshLive } from './live.ts';

/** The whole catalogue as built, newest first. Null until somebody searches or filters. */
export const $catalogue = atom<Listing[] | 'failed' | null>(null);

let loading: Promise<void> | undefined;

/** It is a static file, so searching works even when the API does not. */
export function loadCatalogue(): Promise<void> {
  if ($catalogue.get() === 'failed') $catalogue.set(null);
  loading ??= fetch('/catalogue.json')
    .then((response): Promise<Listing[]> => response.json())
    .then(
      (listings) => {
        $catalogue.set(listings);
        // Of a larger catalogue, only what is shown is brought up to date.
        if (listings.length <= MOST_LIVE_IDS) void refreshLive(listings.map(({ id }) => id));
      },
      () => {
        loading = undefined;
        $catalogue.set('failed');
      },
    );
  return loading;
}
