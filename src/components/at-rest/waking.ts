import { productsShown } from '../../client/live.ts';
import type { LiveState } from '../../domain/catalogue/live.ts';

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

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) wakeOnce(target);
});

/**
 * If the product's review count has changed since the page was built, hydrates the reviews island when it
 * scrolls into view, so that it fetches the new reviews.
 */
export function watchReviews({ live }: LiveState): void {
  const reviews = document.querySelector<HTMLElement>('astro-island[ssr] > [data-reviews]');
  const rating = live[Number(productsShown()[0]?.dataset.product)]?.rating;
  if (reviews && rating && String(rating.totalReviews) !== reviews.dataset.reviews) inView.observe(reviews);
}
