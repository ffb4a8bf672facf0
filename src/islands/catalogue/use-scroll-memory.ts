import { useEffect, useRef } from 'react';

const keyOfPage = (): string => `scroll:${location.search}`;

/** On Back the browser restores the scroll before the list has loaded, and falls short. This finishes the job. */
export function useScrollMemory(loaded: boolean): void {
  const restored = useRef(false);

  useEffect(() => {
    const remember = (): void => sessionStorage.setItem(keyOfPage(), String(scrollY));
    addEventListener('pagehide', remember);
    return () => removeEventListener('pagehide', remember);
  }, []);

  useEffect(() => {
    if (!loaded || restored.current) return;
    restored.current = true;
    const [navigation] = performance.getEntriesByType('navigation');
    const cameBack = navigation instanceof PerformanceNavigationTiming && navigation.type === 'back_forward';
    const top = sessionStorage.getItem(keyOfPage());
    if (cameBack && top && navigation.name === location.href)
      scrollTo({ top: Number(top), behavior: 'instant' });
  }, [loaded]);
}
