import { type RefObject, useEffect, useRef } from 'react';

/**
 * Returns a ref that every `client:wake` island must put on its root element. On mount, the hook sends the
 * `awake` event, which makes the `client:wake` directive (client/wake.ts) replay any clicks made while React
 * was loading.
 */
export function useHydratedRef<Root extends HTMLElement = HTMLDivElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useEffect(() => void root.current?.dispatchEvent(new Event('awake', { bubbles: true })), []);
  return root;
}
