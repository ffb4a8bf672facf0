import { findRepeat, withRequest } from '../../domain/idempotency.ts';
import { pick } from '../../domain/pick.ts';
import { isSame } from '../../domain/same.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import type { NewReview } from '../../domain/reviews/review.schema.ts';
import type { ProductReviews, StoredReview } from '../../domain/reviews/review.stored.ts';
import { publicReview, shownReviews, type Review } from '../../domain/reviews/review.ts';
import { ordersOf } from '../customers/account-orders.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Changed } from '../storage/store.ts';
import { updateRatings } from './ratings.ts';
import { readSlice } from './reading.ts';

/**
 * A review's id is its product's id followed by four digits, so that the id alone says where it is stored.
 */
const IDS_PER_PRODUCT = 10_000;
const IDS_PER_SLICE = 25;
const WRITTEN = ['customerName', 'rating', 'title', 'comment'] as const;

export const NO_REVIEWS: ProductReviews = { version: 0, reviews: [], requests: [] };

/**
 * Adds a review. A browser may review a product once. Without an idempotency key (`id`), the same review sent
 * again counts as a repeat.
 */
export async function addReview(
  shop: Shop,
  browserId: string,
  productId: number,
  { id: requestId, ...written }: NewReview & { id?: string | undefined },
): Promise<Review> {
  const request = keyedRequest(requestId, written, shop.now());
  const orders = await ordersOf(shop, browserId);
  const verified = orders.some(
    ({ status, lines }) => status !== 'Cancelled' && lines.some((line) => line.productId === productId),
  );
  const author = shortId(browserId);

  const review = await changeReviews(shop, productId, (current) => {
    const { reviews } = current;
    const firstId = findRepeat(current, request)?.result;
    const first = reviews.find((each) =>
      request ? each.id === firstId : isSame(pick(each, WRITTEN), written),
    );
    if (first) return { next: current, result: first };
    if (reviews.some((each) => each.author === author))
      notAllowed('You have already reviewed this product. Thank you.');
    const id = freeId(productId, reviews);
    const added = {
      ...written,
      id,
      productId,
      author,
      verified,
      createdAt: shop.now(),
      helpfulTo: [],
      hiddenBecause: null,
    };
    const next = { ...current, reviews: [...reviews.filter((each) => each.id !== id), added] };
    return { next: withRequest(next, request, { result: id }), result: added };
  });
  return publicReview(review, null);
}

/**
 * The id for a new review of a product that has `count` reviews. Null if the product has used all its ids.
 */
export function unusedId(productId: number, count: number): number | null {
  return count + 1 < IDS_PER_PRODUCT ? productId * IDS_PER_PRODUCT + count + 1 : null;
}

/** The id for a new review. Once a product has used all its ids, the oldest hidden review is replaced. */
function freeId(productId: number, reviews: readonly StoredReview[]): number {
  const id = unusedId(productId, reviews.length);
  if (id) return id;
  const hidden = reviews.find(({ hiddenBecause }) => hiddenBecause !== null);
  if (!hidden) throw new Refusal('over_limit', 'This product takes no more reviews.');
  return hidden.id;
}

/**
 * Records a "helpful" vote and returns the review. Each browser counts once, and a null `browserId` not at
 * all.
 */
export async function markHelpful(shop: Shop, browserId: string | null, reviewId: number): Promise<Review> {
  const productId = productIdIn(reviewId);
  const sliceOf = (id: number): number => Math.floor((id % IDS_PER_PRODUCT) / IDS_PER_SLICE);
  const near = await readSlice(shop, productId, `ids-${sliceOf(reviewId)}`, 0, (all) =>
    shownReviews(all).filter(({ id }) => sliceOf(id) === sliceOf(reviewId)),
  );
  const review = near.find(({ id }) => id === reviewId) ?? noSuchReview();
  const votes = await shop.store.update(documents.reviewVotes(productId), (stored) => {
    const voters = stored?.[reviewId] ?? [];
    if (!browserId || [...review.helpfulTo, ...voters].includes(shortId(browserId))) return stored;
    return { ...stored, [reviewId]: [...voters, shortId(browserId)] };
  });
  return publicReview(review, votes);
}

export function productIdIn(reviewId: number): number {
  return Math.floor(reviewId / IDS_PER_PRODUCT);
}

export async function changeReviews<Result>(
  shop: Shop,
  productId: number,
  change: (current: ProductReviews) => Changed<ProductReviews, Result>,
): Promise<Result> {
  const { latest, result } = await writeReviews(shop, productId, change);
  await updateRatings(shop, [latest]);
  return result;
}

/**
 * Changes a product's reviews without updating its rating. The caller must pass `latest` to `updateRatings`.
 */
export function writeReviews<Result>(
  shop: Shop,
  productId: number,
  change: (current: ProductReviews) => Changed<ProductReviews, Result>,
): Promise<{ latest: ProductReviews; result: Result }> {
  return shop.store.updateWithResult(documents.reviews(productId), (stored) => {
    const { next: changed, result } = change(stored ?? NO_REVIEWS);
    const next = changed === stored ? stored : { ...changed, version: changed.version + 1 };
    return { next, result: { latest: next, result } };
  });
}

export function shortId(browserId: string): string {
  return browserId.slice(0, 12);
}

export function noSuchReview(): never {
  throw new Refusal('not_found', 'There is no such review.');
}
