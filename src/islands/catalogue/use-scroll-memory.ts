import { useEffect, useRef } from 'react';
import { productsShown } from '../../client/live.ts';

const keyOfPage = (): string => `scroll:${location.search}`;

/** `sessionStorage`, or null in a browser that blocks cookies, where merely reading that global throws. */
function storage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/**
 * Restores the scroll position after Back or a reload, once the product list has `loaded`: the product card that
 * was in the middle of the screen returns to the same place. The browser's own scroll restoration comes too early,
 * while the page is still too short.
 */
export function useScrollMemory(loaded: boolean): void {
  const restored = useRef(false);

  useEffect(() => {
    function remember(): void {
      const card = productsShown().find((each) => each.getBoundingClientRect().bottom > innerHeight / 2);
      storage()?.setItem(
        keyOfPage(),
        card ? `${card.dataset.product} ${card.getBoundingClientRect().top}` : '',
      );
    }
    addEventListener('pagehide', remember);
    return () => removeEventListener('pagehide', remember);
  }, []);

  useEffect(() => {
    if (!loaded || restored.current) return;
    restored.current = true;
    const [navigation] = performance.getEntriesByType('navigation');
    const cameBack = navigation instanceof PerformanceNavigationTiming && navigation.type !== 'navigate';
    const [id, top] = storage()?.getItem(keyOfPage())?.split(' ') ?? [];
    const card = productsShown().find(({ dataset }) => dataset.product === id);
    if (!cameBack || !card || navigation.name !== location.href) return;
    // Lay out every card before measuring. Off-screen cards otherwise have only an estimated height, which would
    // change as they came into view and shift the page.
    for (const each of productsShown()) each.style.contentVisibility = 'visible';
    scrollBy({ top: card.getBoundingClientRect().top - Number(top), behavior: 'instant' });
  }, [loaded]);
}
