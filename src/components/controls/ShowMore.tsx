import type { ReactNode } from 'react';

export function ShowMore({ onClick }: { onClick: (() => void) | null }): ReactNode {
  return (
    onClick && (
      <button className="button button--outline" type="button" onClick={onClick}>
        Show More
      </button>
    )
  );
}
