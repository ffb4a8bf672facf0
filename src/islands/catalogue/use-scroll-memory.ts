import { useEffect, useRef } from 'react';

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
 * Restores the scroll position after Back or a reload, once the product list has `loaded`. The browser's own
 * attempt comes too early, while the page is still too short.
 */
export function useScrollMemory(loaded: boolean): void {
  const restored = useRef(false);

  useEffect(() => {
    const remember = (): void => storage()?.setItem(keyOfPage(), String(scrollY));
    addEventListener('pagehide', remember);
    return () => removeEventListener('pagehide', remember);
  }, []);

  useEffect(() => {
    if (!loaded || restored.current) return;
    restored.current = true;
    const [navigation] = performance.getEntriesByType('navigation');
    const cameBack = navigation instanceof PerformanceNavigationTiming && navigation.type !== 'navigate';
    const top = storage()?.getItem(keyOfPage());
    if (cameBack && top && navigation.name === location.href)
      scrollTo({ top: Number(top), behavior: 'instant' });
  }, [loaded]);
}
