// All the script that a page runs before the shopper does anything.
import { followBackLink } from './back-link.ts';
import { $bag, $bagCount, bagChannel, countInCookie, refreshBag } from './bag.ts';
import { tellOfCodeLink } from './code-link.ts';
import { enhanceDialogs } from './dialogs.ts';
import { earlyPass } from './early-link.ts';
import { followPage, refreshPage } from './live.ts';
import { prefetchIslands } from './prefetch.ts';
import { toastError } from './toast.ts';

enhanceDialogs();

$bagCount.subscribe((count) => {
  for (const badge of document.querySelectorAll<HTMLElement>('[data-bag-count]')) {
    badge.textContent = String(count);
    badge.hidden = count === 0;
  }
});

/** A visitor who has no bag costs no call for it. */
function catchUp(): void {
  void refreshPage();
  if (countInCookie() > 0 || $bag.get()) void refreshBag();
}

// In a task of its own: the browser finishes parsing the page in this one, which is long enough.
setTimeout(catchUp);
followPage();
addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
bagChannel?.addEventListener('message', () => void refreshBag());

// After a deploy, the scripts of a page that was left open are gone.
document.addEventListener('astro:hydration-error', () =>
  toastError('This page could not load', 'Please check your connection, and reload the page.'),
);
followBackLink();
tellOfCodeLink();
earlyPass();

addEventListener('load', () => void prefetchIslands());
