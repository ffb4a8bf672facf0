import { BAG_COUNT_COOKIE } from '../protocol.ts';
import { cookieValue } from './cookies.ts';

// The item count on the header's bag icon. Every page needs this, so it is kept apart from the rest of the
// bag's code, which is loaded on demand.

/** A message on this channel tells the shop's other open tabs to reload the bag. */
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
