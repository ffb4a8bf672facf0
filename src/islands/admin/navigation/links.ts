import type { MouseEvent } from 'react';
import { $screens, navigate } from './screens.ts';

/**
 * Handles a click on a link to an admin screen without a page load, which would lose the admin password because
 * that is kept only in memory. A link to the screen and filters that are already showing calls `refresh`.
 */
export function followLink(event: MouseEvent, refresh: () => void): void {
  const link =
    event.target instanceof Element ? event.target.closest('a[href^="/admin"]:not([target])') : null;
  if (!link || event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  const from = location.pathname;
  const before = $screens.get().at(-1);
  navigate(link.getAttribute('href') ?? '');
  const after = $screens.get().at(-1);
  if (after?.key === before?.key && after?.search === before?.search) refresh();
  if (location.pathname !== from) scrollTo({ top: 0, behavior: 'instant' });
}

/** Whether this is a left click with no modifier key. Other clicks ask for a new tab or window. */
export function isPlainClick({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return button === 0 && !(metaKey || ctrlKey || shiftKey || altKey);
}
