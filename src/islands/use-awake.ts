import { type RefObject, useEffect, useRef } from 'react';

/** Each `client:wake` island puts this ref on its root, to say when it can take the clicks that it slept through. */
export function useAwake<Root extends HTMLElement = HTMLDivElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useEffect(() => void root.current?.dispatchEvent(new Event('awake', { bubbles: true })), []);
  return root;
}
