import { atom } from 'nanostores';
import type { ShopperActions } from '../domain/catalogue/choice.ts';
import { INITIAL_LIVE_STATE, type LiveFacts, type LiveState } from '../domain/catalogue/live.ts';
import { inChunks } from '../domain/lists.ts';
import { syncClockWith, shopNow } from './clock.ts';

/** The most products in one request to /api/live, so that no request makes many storage reads. */
const IDS_PER_CALL = 48;

/**
 * What a prebuilt page cannot know: current prices and stock, the time, the query string, the shopper's
 * selections, and any early-access pass (which allows buying before a product's release).
 */
export const $liveState = atom<LiveState>(INITIAL_LIVE_STATE);

/**
 * The copy of `$liveState` that was last drawn into the HTML of islands (React components on a static page)
 * that have not been hydrated yet. React's first render uses this copy, so that it matches the DOM.
 */
export const $paintedState = atom<LiveState>(INITIAL_LIVE_STATE);

/** Merges `changes` into `$liveState`, and sets its `now` to the current time. */
export function updateLiveState(changes: Partial<LiveState> = {}): void {
  $liveState.set({ ...$liveState.get(), ...changes, now: shopNow() });
}

/**
 * Updates the record of what the shopper is doing with one product: the size and colour picked, the adds in
 * flight, and whether they are waiting for stock.
 */
export function updateActions(id: number, change: (actions: ShopperActions) => ShopperActions): void {
  const { actions } = $liveState.get();
  updateLiveState({ actions: { ...actions, [id]: { ...actions[id], ...change(actions[id] ?? {}) } } });
}

export function forgetPicks(): void {
  const unpicked = Object.entries($liveState.get().actions).map(([id, { picked, ...rest }]) => [id, rest]);
  updateLiveState({ actions: Object.fromEntries(unpicked) });
}

/**
 * Fetches current prices and stock for these products into `$liveState`. A failed request is retried once and
 * then ignored, so the page keeps what it was showing.
 */
export async function refreshLive(ids: readonly number[]): Promise<void> {
  const groups = inChunks(
    [...new Set(ids)].sort((a, b) => a - b),
    IDS_PER_CALL,
  );
  await Promise.all(
    groups.map((group) =>
      load(group)
        .catch(() => load(group))
        .catch(() => undefined),
    ),
  );
}

/**
 * Uses plain `fetch` because every page runs this on load, and the typed API client would add to its script
 * size.
 */
async function load(ids: number[]): Promise<void> {
  const response = syncClockWith(await fetch(`/api/live?ids=${ids}`));
  if (!response.ok) throw new Error(response.statusText);
  const facts: LiveFacts[] = await response.json();
  const updates = ids.map((id) => [id, facts.find((each) => each.id === id) ?? null]);
  updateLiveState({ live: { ...$liveState.get().live, ...Object.fromEntries(updates) } });
}

export function productsShown(within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>('[data-product]')];
}

/** Refetches the prices and stock of every product on the page. */
export function refreshShownProducts(): Promise<void> {
  return refreshLive(productsShown().map(({ dataset }) => Number(dataset.product)));
}

/** Shows a product's new rating at once, while the CDN is still serving the old one. */
export function showRating(id: number, rating: LiveFacts['rating']): void {
  const { live } = $liveState.get();
  if (live[id]) updateLiveState({ live: { ...live, [id]: { ...live[id], rating } } });
}
