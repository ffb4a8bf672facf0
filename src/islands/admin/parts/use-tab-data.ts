import { useEffect, useRef } from 'react';
import { type Loaded, useLoaded } from '../../use-loaded.ts';

export interface TabProps {
  active: boolean;
}

/** Loads when a tab is first opened, and again each time that staff come back to it. */
export function useTabData<T>(load: () => Promise<T>, active: boolean): Loaded<T> {
  const loaded = useLoaded(load);
  const wasActive = useRef(active);
  const { reload } = loaded;
  useEffect(() => {
    if (active && !wasActive.current) reload();
    wasActive.current = active;
  }, [active, reload]);
  return loaded;
}
