import { Refusal } from '../../domain/refusal.ts';
import type { NewReview, StoredReview } from '../../domain/reviews/review.schema.ts';
import {
  publicReview,
  publicReviews,
  type Rating,
  ratingOf,
  type Review,
} from '../../domain/reviews/review.ts';
import { ordersOf } from '../customers/listing.ts';
import type { Shop } from '../shop.ts';
import { docs } from '../storage/documents.ts';

/** A review's id is its product's id followed by four digits, so that the id alone says where it is stored. */
const IDS_PER_PRODUCT = 10_000;

export async function readReviews(shop: Pick<Shop, 'store'>, productId: number): Promise<Review[]> {
  return publicReviews((await shop.store.read(docs.reviews(productId)))?.reviews ?? []);
}

/** By product id, from one document, however many reviews there are. */
export async function readRatings(shop: Shop): Promise<Map<number, Rating>> {
  const ratings = Object.entries((await shop.store.read(docs.ratings)) ?? {});
  return new Map(ratings.map(([id, { rating }]) => [Number(id), rating]));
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

  const reviews = await changeReviews(shop, productId, (current) => {
    if (current.some(isSame)) return current;
    if (current.length + 1 >= IDS_PER_PRODUCT)
      throw new Refusal('over_limit', 'This product takes no more reviews.');
    const id = productId * IDS_PER_PRODUCT + current.length + 1;
    return [
      ...current,
      { ...written, id, productId, verified, createdAt: shop.now(), helpfulTo: [], hiddenBecause: null },
    ];
  });
  return publicReview(reviews.find(isSame) ?? noSuchReview());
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

export async function changeReview(
  shop: Shop,
  reviewId: number,
  change: (review: StoredReview) => StoredReview,
): Promise<StoredReview> {
  const find = (reviews: StoredReview[]): StoredReview =>
    reviews.find(({ id }) => id === reviewId) ?? noSuchReview();
  const changed = await changeReviews(shop, Math.floor(reviewId / IDS_PER_PRODUCT), (reviews) => {
    const before = find(reviews);
    const after = change(before);
    return after === before ? reviews : reviews.map((review) => (review === before ? after : review));
  });
  return find(changed);
}

async function changeReviews(
  shop: Shop,
  productId: number,
  change: (reviews: StoredReview[]) => StoredReview[],
): Promise<StoredReview[]> {
  const { reviews, version } = await shop.store.update(docs.reviews(productId), (stored) => {
    const next = change(stored?.reviews ?? []);
    return next === stored?.reviews ? stored : { reviews: next, version: (stored?.version ?? 0) + 1 };
  });
  // The version keeps a slow writer from putting back an older rating.
  await shop.store.update(docs.ratings, (ratings) =>
    (ratings?.[productId]?.version ?? 0) >= version
      ? ratings
      : {
          ...ratings,
          [productId]: {
            version,
            reviewedAt: reviews.at(-1)?.createdAt ?? 0,
            rating: ratingOf(publicReviews(reviews)),
          },
        },
  );
  return reviews;
}

function noSuchReview(): never {
  throw new Refusal('not_found', 'There is no such review.');
}
