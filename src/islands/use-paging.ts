import { useState } from 'react';

/**
 * Shows a long list `pageSize` items at a time. `showMore` is null once all are shown. Goes back to one page
 * when `key` changes.
 */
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
