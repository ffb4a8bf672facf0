// The start-up script of every storefront page. This and components/at-rest are the only scripts that a page
// fetches and runs before the shopper interacts with it.
import { passText, readPass } from '../../domain/drops/early-access.ts';
import { EARLY_ACCESS_PARAM } from '../../protocol.ts';
import { handleProductForms } from '../adding/product-forms.ts';
import { bagChannel, countInCookie, showBagCount } from '../bag-count.ts';
import { cookieValue } from '../cookies.ts';
import { idle } from '../idle.ts';
import { refreshShownProducts, updateLiveState } from '../live.ts';
import { track } from '../pixels/track.ts';
import { toastError } from '../toast.ts';
import { countStep, isLanding, noteArrival } from '../visits.ts';
import { enhanceBackLink } from './back-link.ts';
import { startPolling } from './polling.ts';
import { prefetchIslands } from './prefetch.ts';

showBagCount(countInCookie());
noteArrival();

function reloadBag(): void {
  import('../bag.ts').then(({ refreshBag }) => refreshBag(), console.error);
}

/**
 * Refetches prices and stock, and also the bag if it has items. A visitor with an empty bag loads no bag code
 * and makes no bag request.
 */
function refreshProductsAndBag(): void {
  void refreshShownProducts();
  if (countInCookie() > 0 || document.querySelector('[data-bag-count]:not([hidden])')) reloadBag();
}

const passInLink = readPass(new URLSearchParams(location.search).get(EARLY_ACCESS_PARAM) ?? '');
// A link can carry an early-access pass, which allows buying before a release. Put it in a cookie at once, so that
// an add-to-bag request sends it even before `renewPass` has had the server set a longer-lived cookie.
if (passInLink) document.cookie = `${EARLY_ACCESS_PARAM}=${passText(passInLink)}; path=/; samesite=lax`;
const pass = readPass(cookieValue(EARLY_ACCESS_PARAM));
updateLiveState({ pass, query: location.search });
if (pass) import('./early-access.ts').then(({ renewPass }) => renewPass(pass), console.error);
handleProductForms();
enhanceBackLink();
startPolling();
refreshProductsAndBag();
addEventListener('pageshow', ({ persisted }) => persisted && refreshProductsAndBag());
bagChannel?.addEventListener('message', reloadBag);

// An island can fail to load when a deploy has removed the scripts of a page that was left open.
document.addEventListener('astro:hydration-error', () =>
  toastError('This page could not load', 'Please check your connection, and reload the page.'),
);
if (location.hash)
  import('./hash-links.ts').then(({ followHashLink }) => followHashLink()).catch(console.error);

/**
 * Counts the visit, reports the page view and prefetches scripts. These wait until the page's pictures have
 * loaded.
 */
async function afterLoad(): Promise<void> {
  await idle();
  if (isLanding()) countStep('visit');
  track('view');
  await prefetchIslands();
}
if (document.readyState === 'complete') void afterLoad();
else addEventListener('load', () => void afterLoad());
