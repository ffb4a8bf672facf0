import type { ReactNode } from 'react';

interface Props {
  /**
   * The cursor at which each page of the list starts, from the second page to the current one. Empty on the
   * first page.
   */
  starts: number[];
  /** The cursor of the next page, or null on the last page. */
  next: number | null;
  onChange(starts: number[]): void;
  /** The labels of the previous-page and next-page buttons. */
  labels?: readonly [back: string, on: string];
}

export function Pager({ starts, next, onChange, labels = ['Newer', 'Older'] }: Props): ReactNode {
  if (starts.length === 0 && next === null) return null;
  return (
    <div className="row row--apart">
      <button
        className="button button--outline button--small"
        type="button"
        disabled={starts.length === 0}
        onClick={() => onChange(starts.slice(0, -1))}
      >
        {labels[0]}
      </button>
      <button
        className="button button--outline button--small"
        type="button"
        disabled={next === null}
        onClick={() => next && !starts.includes(next) && onChange([...starts, next])}
      >
        {labels[1]}
      </button>
    </div>
  );
}
