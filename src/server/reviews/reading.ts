import type { StoredReview } from '../../domain/reviews/review.stored.ts';
import { publicReview, REVIEWS_PER_PAGE, shownReviews, type Review } from '../../domain/reviews/review.ts';
import { isSame } from '../../domain/same.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { readRatings } from './ratings.ts';

/** A product's visible reviews, newest first: all of them, or one page. Pages are numbered from 1. */
export async function readReviews(shop: Shop, productId: number, page?: number): Promise<Review[]> {
  if (!page) return readAllReviews(shop, productId);
  const [reviews, votes] = await Promise.all([
    readSlice(shop, productId, `page-${page}`, (page - 1) * REVIEWS_PER_PAGE, (all) =>
      shownReviews(all).slice((page - 1) * REVIEWS_PER_PAGE, page * REVIEWS_PER_PAGE),
    ),
    shop.store.read(documents.reviewVotes(productId)),
  ]);
  return reviews.map((review) => publicReview(review, votes));
}

export async function readAllReviews(
  { store }: Pick<Shop, 'store'>,
  productId: number | string,
): Promise<Review[]> {
  const [stored, votes] = await Promise.all([
    readUnlessDamaged(store, documents.reviews(productId)),
    readUnlessDamaged(store, documents.reviewVotes(productId)),
  ]);
  return shownReviews(stored?.reviews ?? []).map((review) => publicReview(review, votes));
}

/**
 * Returns the reviews that `pick` selects, cached in a small document named `name`. The cache is rebuilt when its
 * version differs from the product's version in the ratings document. `skipped` is how many visible reviews come
 * before the selection. If the product has no more than that, the result is empty and its reviews are not read.
 */
export async function readSlice(
  shop: Shop,
  productId: number,
  name: string,
  skipped: number,
  pick: (all: StoredReview[]) => StoredReview[],
): Promise<StoredReview[]> {
  const doc = resetIfDamaged(documents.reviewSlices(`${productId}-${name}`));
  const [ratings, copy] = await Promise.all([readRatings(shop), shop.store.read(doc)]);
  if (copy && copy.version === ratings[productId]?.version) return copy.reviews;

  if (skipped > 0 && skipped >= (ratings[productId]?.rating.totalReviews ?? 0)) return [];
  const all = await shop.store.read(documents.reviews(productId));
  if (!all) return [];
  const slice = { version: all.version, reviews: pick(all.reviews) };
  if (slice.reviews.length > 0)
    await logIfFails(
      'reviews.slice',
      shop.store.update(doc, (stored) => (isSame(stored, slice) ? stored : slice)),
    );
  return slice.reviews;
}
