import type { ReactNode } from 'react';

/** An inline message that screen readers announce when it appears. Renders nothing without children. */
export function Notice({ tone, children }: { tone?: 'good' | 'error'; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p className={tone ? `notice notice--${tone}` : 'notice'} role={tone === 'good' ? 'status' : 'alert'}>
      {children}
    </p>
  );
}
