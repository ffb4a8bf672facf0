import { useEffect, useRef } from 'react';

const keyOfPage = (): string => `scroll:${location.search}`;

/** A browser that blocks cookies throws at the very name of sessionStorage. The page then just has no memory. */
function memory(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** On Back or a reload the browser restores the scroll before the list has loaded, and falls short. This finishes the job. */
export function useScrollMemory(loaded: boolean): void {
  const restored = useRef(false);

  useEffect(() => {
    const remember = (): void => memory()?.setItem(keyOfPage(), String(scrollY));
    addEventListener('pagehide', remember);
    return () => removeEventListener('pagehide', remember);
  }, []);

  useEffect(() => {
    if (!loaded || restored.current) return;
    restored.current = true;
    const [navigation] = performance.getEntriesByType('navigation');
    const cameBack = navigation instanceof PerformanceNavigationTiming && navigation.type !== 'navigate';
    const top = memory()?.getItem(keyOfPage());
    if (cameBack && top && navigation.name === location.href)
      scrollTo({ top: Number(top), behavior: 'instant' });
  }, [loaded]);
}
