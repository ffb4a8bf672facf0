import { useState } from 'react';

/** The first so many of a long list, and a way to show more. It starts over when `key` changes. */
export function usePaging<T>(
  items: readonly T[],
  pageSize: number,
  key: string,
): { shown: T[]; showMore: (() => void) | null } {
  const [paging, setPaging] = useState({ key, pages: 1 });
  const pages = paging.key === key ? paging.pages : 1;
  const shown = items.slice(0, pages * pageSize);
  return { shown, showMore: shown.length < items.length ? () => setPaging({ key, pages: pages + 1 }) : null };
}
