// With components/at-rest, all the script that a page fetches and runs before the shopper does anything.
import { readPass } from '../../domain/drops/early-access.ts';
import { EARLY_PASS } from '../../protocol.ts';
import { bagChannel, countInCookie, showBagCount } from '../bag-count.ts';
import { cookieValue } from '../cookies.ts';
import { changeScene, followPage, refreshPage } from '../live.ts';
import { toastError } from '../toast.ts';
import { tellOfCodeLink } from './code-link.ts';
import { prefetchIslands } from './prefetch.ts';

showBagCount(countInCookie());

function lookAtBag(): void {
  import('../bag.ts').then(({ refreshBag }) => refreshBag(), console.error);
}

/** A visitor who has no bag costs no call for it, and runs none of its code. */
function catchUp(): void {
  void refreshPage();
  if (countInCookie() > 0 || document.querySelector('[data-bag-count]:not([hidden])')) lookAtBag();
}

changeScene({ pass: readPass(cookieValue(EARLY_PASS)), query: location.search });
followPage();
catchUp();
addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
bagChannel?.addEventListener('message', lookAtBag);

// After a deploy, the scripts of a page that was left open are gone.
document.addEventListener('astro:hydration-error', () =>
  toastError('This page could not load', 'Please check your connection, and reload the page.'),
);
tellOfCodeLink();

// Where Shopify's /cart leads.
if (location.hash === '#bag') {
  history.replaceState(history.state, '', location.pathname + location.search);
  document.querySelector<HTMLElement>('[commandfor=bag]')?.click();
}

if (document.readyState === 'complete') void prefetchIslands();
else addEventListener('load', () => void prefetchIslands());
