import { notAllowed, Refusal } from '../../domain/refusal.ts';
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

/** A browser has one review of a product. The same words sent twice are that one. */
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
  const author = shortId(browserId);
  const isRepeat = (review: StoredReview): boolean =>
    (['customerName', 'rating', 'title', 'comment'] as const).every(
      (field) => review[field] === written[field],
    );

  const review = await changeReviews(shop, productId, (current) => {
    const known = current.find(isRepeat);
    if (known) return { next: current, result: known };
    if (current.some((each) => each.author === author))
      notAllowed('You have already reviewed this product. Thank you.');
    const id = freeId(productId, current);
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
    return { next: [...current.filter((each) => each.id !== id), added], result: added };
  });
  return publicReview(review);
}

/** Once a product has used all its ids, the oldest hidden review gives way. */
function freeId(productId: number, reviews: readonly StoredReview[]): number {
  if (reviews.length + 1 < IDS_PER_PRODUCT) return productId * IDS_PER_PRODUCT + reviews.length + 1;
  const hidden = reviews.find(({ hiddenBecause }) => hiddenBecause !== null);
  if (!hidden) throw new Refusal('over_limit', 'This product takes no more reviews.');
  return hidden.id;
}

/** Counts once for each browser, and not at all for null. */
export function markHelpful(shop: Shop, browserId: string | null, reviewId: number): Promise<Review> {
  return changeReviews(shop, productIdIn(reviewId), (reviews) => {
    const before =
      reviews.find(({ id, hiddenBecause }) => id === reviewId && hiddenBecause === null) ?? noSuchReview();
    if (!browserId || before.helpfulTo.includes(shortId(browserId)))
      return { next: reviews, result: publicReview(before) };
    const after = { ...before, helpfulTo: [...before.helpfulTo, shortId(browserId)] };
    return {
      next: reviews.map((review) => (review === before ? after : review)),
      result: publicReview(after),
    };
  });
}

export function productIdIn(reviewId: number): number {
  return Math.floor(reviewId / IDS_PER_PRODUCT);
}

export async function changeReviews<Result>(
  shop: Shop,
  productId: number,
  change: (reviews: StoredReview[]) => Changed<StoredReview[], Result>,
): Promise<Result> {
  const { latest, result } = await shop.store.updateWithResult(documents.reviews(productId), (stored) => {
    const { next: reviews, result } = change(stored?.reviews ?? []);
    const next = reviews === stored?.reviews ? stored : { reviews, version: (stored?.version ?? 0) + 1 };
    return { next, result: { latest: next, result } };
  });
  await updateRating(shop, productId, latest);
  return result;
}

function shortId(browserId: string): string {
  return browserId.slice(0, 12);
}

export function noSuchReview(): never {
  throw new Refusal('not_found', 'There is no such review.');
}
