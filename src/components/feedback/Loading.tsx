import type { ReactNode } from 'react';

export function Loading({ label }: { label: string }): ReactNode {
  return (
    <div className="stack" role="status">
      <p className="muted small">{label}</p>
      <div className="skeleton" />
      <div className="skeleton skeleton--tall" />
    </div>
  );
}
