import { shopNow } from '../clock.ts';
import { $liveState, refreshShownProducts, updateLiveState } from '../live.ts';

/** How often an open page refetches prices and stock. */
const POLL_EVERY_MS = 30_000;
/**
 * Regular polling stops after this many polls, so that a forgotten tab does not call the API all night. The
 * count starts again when the tab is next shown.
 */
const MAX_POLLS = 20;
/** For up to twice this long after a scheduled change, the CDN may still serve the old price or stock. */
const CACHE_MS = 7500;

/**
 * Keeps an open page's prices and stock current. They are refetched when the tab is shown again, when a
 * scheduled sale or release is due, and at intervals for a while. Also updates any countdown each second.
 */
export function startPolling(): void {
  let polledAt = Date.now();
  let pollsLeft = MAX_POLLS;
  const poll = (): void => {
    polledAt = Date.now();
    pollsLeft--;
    void refreshShownProducts();
  };
  document.addEventListener('visibilitychange', () => {
    pollsLeft = MAX_POLLS;
    if (!document.hidden) poll();
  });

  function tick(): void {
    setTimeout(tick, 1000 - (shopNow() % 1000));
    if (document.hidden) return;
    if (document.querySelector('[data-countdown]')) updateLiveState();
    const isChangeDue = Object.values($liveState.get().live).some(
      (facts) => facts?.changesAt && Math.abs(shopNow() - facts.changesAt - CACHE_MS) < CACHE_MS,
    );
    const sincePoll = Date.now() - polledAt;
    if (isChangeDue ? sincePoll >= 2000 : pollsLeft > 0 && sincePoll >= POLL_EVERY_MS) poll();
  }
  tick();
}
