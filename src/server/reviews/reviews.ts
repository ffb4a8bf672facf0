import { Refusal } from '../../domain/refusal.ts';
import type { NewReview } from '../../domain/reviews/review.schema.ts';
import type { StoredReview } from '../../domain/reviews/review.stored.ts';
import { publicReview, publicReviews, type Review } from '../../domain/reviews/review.ts';
import { ordersOf } from '../customers/listing.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Changed } from '../storage/store.ts';
import { updateRating } from './ratings.ts';

/** A review's id is its product's id followed by four digits, so that the id alone says where it is stored. */
const IDS_PER_PRODUCT = 10_000;

export async function readReviews(shop: Pick<Shop, 'store'>, productId: number): Promise<Review[]> {
  return publicReviews((await shop.store.read(documents.reviews(productId)))?.reviews ?? []);
}

/** The same words sent twice are one review. */
export async function addReview(
  shop: Shop,
  browserId: string,
  productId: number,
  written: NewReview,
): Promise<Review> {
  const orders = await ordersOf(shop, browserId);
  const verified = orders.some(
    ({ status, lines }) => status !== 'Cancelled' && lines.some((line) => line.productId === productId),
  );
  const isSame = (review: StoredReview): boolean =>
    (['customerName', 'rating', 'title', 'comment'] as const).every(
      (field) => review[field] === written[field],
    );

  const review = await changeReviews(shop, productId, (current) => {
    const known = current.find(isSame);
    if (known) return { next: current, result: known };
    if (current.length + 1 >= IDS_PER_PRODUCT)
      throw new Refusal('over_limit', 'This product takes no more reviews.');
    const id = productId * IDS_PER_PRODUCT + current.length + 1;
    const added = {
      ...written,
      id,
      productId,
      verified,
      createdAt: shop.now(),
      helpfulTo: [],
      hiddenBecause: null,
    };
    return { next: [...current, added], result: added };
  });
  return publicReview(review);
}

/** Counts once for each browser. */
export async function markHelpful(shop: Shop, browserId: string, reviewId: number): Promise<Review> {
  const voter = browserId.slice(0, 12);
  const review = await changeReview(shop, reviewId, (current) => {
    if (current.hiddenBecause !== null) noSuchReview();
    return current.helpfulTo.includes(voter)
      ? current
      : { ...current, helpfulTo: [...current.helpfulTo, voter] };
  });
  return publicReview(review);
}

export function changeReview(
  shop: Shop,
  reviewId: number,
  change: (review: StoredReview) => StoredReview,
): Promise<StoredReview> {
  return changeReviews(shop, Math.floor(reviewId / IDS_PER_PRODUCT), (reviews) => {
    const before = reviews.find(({ id }) => id === reviewId) ?? noSuchReview();
    const after = change(before);
    const next = after === before ? reviews : reviews.map((review) => (review === before ? after : review));
    return { next, result: after };
  });
}

/** `change` gives the product's reviews, and the one of them that it was about. */
async function changeReviews(
  shop: Shop,
  productId: number,
  change: (reviews: StoredReview[]) => Changed<StoredReview[], StoredReview>,
): Promise<StoredReview> {
  const { latest, review } = await shop.store.updateWithResult(documents.reviews(productId), (stored) => {
    const { next: reviews, result } = change(stored?.reviews ?? []);
    const next = reviews === stored?.reviews ? stored : { reviews, version: (stored?.version ?? 0) + 1 };
    return { next, result: { latest: next, review: result } };
  });
  await updateRating(shop, productId, latest);
  return review;
}

function noSuchReview(): never {
  throw new Refusal('not_found', 'There is no such review.');
}
