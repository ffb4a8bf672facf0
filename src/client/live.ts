import { atom } from 'nanostores';
import { type LiveFacts, MOST_LIVE_IDS, stampOf } from '../domain/catalogue/live.ts';
import { api, read } from './api.ts';
import { shopNow } from './clock.ts';

const LOOK_EVERY_MS = 30_000;
/** A tab that was left open must not call the shop all night. */
const MOST_LOOKS = 20;
/** For twice this long after a change, the CDN may still give the old facts. */
const CACHE_MS = 7500;

/** The latest facts by product id. Null for a product that is no longer sold. */
export const $live = atom<Record<number, LiveFacts | null>>({});

/** When the shop cannot be reached, pages simply stay as they were built. */
export async function refreshLive(ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  const query = ids.length > MOST_LIVE_IDS ? {} : { ids: [...new Set(ids)].sort((a, b) => a - b).join() };
  const facts = await read(() => api.live.$get({ query })).catch(() => null);
  if (!facts) return;
  const found = new Map(facts.map((each) => [each.id, each]));
  $live.set({ ...$live.get(), ...Object.fromEntries(ids.map((id) => [id, found.get(id) ?? null])) });
}

const stamped = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-live]')];
const idOf = (element: HTMLElement): number => Number.parseInt(element.dataset.live ?? '');

/** Refreshes every product on the page. */
export async function refreshPage(): Promise<void> {
  await refreshLive(stamped().map(idOf));
  wakeStale();
}

/** Shows a rating that the CDN does not have yet. */
export function showRating(id: number, rating: LiveFacts['rating']): void {
  const facts = $live.get()[id];
  if (facts) $live.set({ ...$live.get(), [id]: { ...facts, rating } });
  wakeStale();
}

/** Wakes the islands whose built HTML is no longer true. */
function wakeStale(): void {
  for (const element of stamped()) {
    const facts = $live.get()[idOf(element)];
    const isStale =
      facts === null ||
      (facts && (facts.opensAt !== null || !stampOf(facts).startsWith(element.dataset.live ?? '')));
    if (isStale) element.dispatchEvent(new Event('wake', { bubbles: true }));
  }
}

/** Keeps an open page current: on coming back to it, when a sale is due, and now and then for a while. */
export function followPage(): void {
  let lookedAt = Date.now();
  let looksLeft = MOST_LOOKS;
  const look = (): void => {
    lookedAt = Date.now();
    looksLeft--;
    void refreshPage();
  };
  document.addEventListener('visibilitychange', () => {
    looksLeft = MOST_LOOKS;
    if (!document.hidden) look();
  });
  setInterval(() => {
    const isDue = Object.values($live.get()).some(
      (facts) => facts?.changesAt && Math.abs(shopNow() - facts.changesAt - CACHE_MS) < CACHE_MS,
    );
    if (!document.hidden && (isDue || (looksLeft > 0 && Date.now() - lookedAt >= LOOK_EVERY_MS))) look();
  }, 2000);
}
