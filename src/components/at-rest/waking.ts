import { productsShown } from '../../client/live.ts';
import type { LiveState } from '../../domain/catalogue/live.ts';
import { MINUTE } from '../../domain/dates.ts';

const woken = new WeakSet<Element>();

/**
 * Asks the island at or around this element to hydrate. It asks only once, so that a script that fails to
 * load is not requested again every second. A click by the shopper still retries the load.
 */
export function wakeOnce(within: Element): void {
  if (woken.has(within)) return;
  woken.add(within);
  within.dispatchEvent(new Event('wake', { bubbles: true }));
}

/**
 * A build reads the reviews from storage up to this long before its `builtAt` time, so a page may lack a change
 * made in that interval.
 */
const SNAPSHOT_LEAD = 2 * MINUTE;

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) wakeOnce(target);
});

/**
 * If the product's reviews have changed since the page was built, hydrates the reviews island when it
 * scrolls into view, so that it fetches the new reviews.
 */
export function watchReviews({ live }: LiveState): void {
  const reviews = document.querySelector<HTMLElement>('astro-island[ssr] > [data-reviews]');
  const { rating, reviewsChangedAt = 0 } = live[Number(productsShown()[0]?.dataset.product)] ?? {};
  if (!reviews || !rating) return;
  const { reviews: count, builtAt } = reviews.dataset;
  if (String(rating.totalReviews) !== count || reviewsChangedAt > Number(builtAt) - SNAPSHOT_LEAD)
    inView.observe(reviews);
}
