import type { ReactNode } from 'react';
import { reveal } from '../../client/reveal.ts';

/** Why a press did nothing. It comes into view and takes the focus as it appears. Draws nothing without children. */
export function Refused({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p className="notice notice--error" role="alert" tabIndex={-1} ref={reveal}>
      {children}
    </p>
  );
}
