import type { ReactNode } from 'react';
import { reveal } from '../../client/reveal.ts';

/**
 * An error message that says why an action failed. It takes the focus and scrolls into view when it appears.
 * Renders nothing without children.
 */
export function Refused({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p className="notice notice--error" role="alert" tabIndex={-1} ref={reveal}>
      {children}
    </p>
  );
}
