import type { MouseEvent } from 'react';
import { navigate } from './screens.ts';

/** Has a link to another screen open it without loading the page again, which would forget the password. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="/admin"]') : null;
  if (!link || event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  const from = location.pathname;
  navigate(link.getAttribute('href') ?? '');
  if (location.pathname !== from) scrollTo({ top: 0, behavior: 'instant' });
}

/** Any other asks for a new tab or window. */
export function isPlainClick({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return button === 0 && !(metaKey || ctrlKey || shiftKey || altKey);
}
