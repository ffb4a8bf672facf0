import { atom } from 'nanostores';
import { AS_BUILT, type LiveFacts, type Scene } from '../domain/catalogue/live.ts';
import { inGroups } from '../domain/lists.ts';
import { setClockBy, shopNow } from './clock.ts';

const LOOK_EVERY_MS = 30_000;
/** A tab that was left open must not call the shop all night. */
const MOST_LOOKS = 20;
/** For twice this long after a change, the CDN may still give the old facts. */
const CACHE_MS = 7500;
/** So that no call reads much from storage. */
const IDS_PER_CALL = 48;

export const $scene = atom<Scene>(AS_BUILT);

/** The scene that the sleeping islands show. */
export const $painted = atom<Scene>(AS_BUILT);

export function changeScene(changes: Partial<Scene> = {}): void {
  $scene.set({ ...$scene.get(), ...changes, now: shopNow() });
}

/** When the shop cannot be reached, pages simply stay as they were built. */
export async function refreshLive(ids: readonly number[]): Promise<void> {
  const groups = inGroups(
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

/** Not by the typed client, which a page at rest would pay for. */
async function load(ids: number[]): Promise<void> {
  const response = setClockBy(await fetch(`/api/live?ids=${ids}`));
  if (!response.ok) throw new Error(response.statusText);
  const facts: LiveFacts[] = await response.json();
  const news = ids.map((id) => [id, facts.find((each) => each.id === id) ?? null]);
  changeScene({ live: { ...$scene.get().live, ...Object.fromEntries(news) } });
}

export function productsShown(within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>('[data-product]')];
}

/** Refreshes every product on the page. */
export function refreshPage(): Promise<void> {
  return refreshLive(productsShown().map(({ dataset }) => Number(dataset.product)));
}

/** Shows a rating that the CDN does not have yet. */
export function showRating(id: number, rating: LiveFacts['rating']): void {
  const { live } = $scene.get();
  if (live[id]) changeScene({ live: { ...live, [id]: { ...live[id], rating } } });
}

/** Keeps an open page current: on coming back to it, when a sale is due, and now and then for a while. Countdowns tick. */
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

  function tick(): void {
    setTimeout(tick, 1000 - (shopNow() % 1000));
    if (document.hidden) return;
    if (document.querySelector('[data-countdown]')) changeScene();
    const isDue = Object.values($scene.get().live).some(
      (facts) => facts?.changesAt && Math.abs(shopNow() - facts.changesAt - CACHE_MS) < CACHE_MS,
    );
    const since = Date.now() - lookedAt;
    if (isDue ? since >= 2000 : looksLeft > 0 && since >= LOOK_EVERY_MS) look();
  }
  tick();
}
