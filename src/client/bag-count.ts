import { BAG_COUNT_COOKIE } from '../protocol.ts';
import { cookieValue } from './cookies.ts';

// As much of the bag as a page at rest needs.

/** Tells the other tabs to look again. */
export const bagChannel = typeof window === 'undefined' ? undefined : new BroadcastChannel('bag');

export function countInCookie(): number {
  return Number(cookieValue(BAG_COUNT_COOKIE)) || 0;
}

export function showBagCount(count: number): void {
  for (const badge of document.querySelectorAll<HTMLElement>('[data-bag-count]')) {
    badge.textContent = String(count);
    badge.hidden = count === 0;
  }
}
