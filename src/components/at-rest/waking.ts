import { productsShown } from '../../client/live.ts';
import type { Scene } from '../../domain/catalogue/live.ts';

const woken = new WeakSet<Element>();

/** Only once, so that a script which cannot be had is not asked for at each tick. The shopper's own press tries again. */
export function wakeOnce(within: Element): void {
  if (woken.has(within)) return;
  woken.add(within);
  within.dispatchEvent(new Event('wake', { bubbles: true }));
}

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) wakeOnce(target);
});

/** Reviews that have come since the build are fetched when the shopper nears them. */
export function watchReviews({ live }: Scene): void {
  const reviews = document.querySelector<HTMLElement>('astro-island[ssr] > [data-reviews]');
  const rating = live[Number(productsShown()[0]?.dataset.product)]?.rating;
  if (reviews && rating && String(rating.totalReviews) !== reviews.dataset.reviews) inView.observe(reviews);
}
