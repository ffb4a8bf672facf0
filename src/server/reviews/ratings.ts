import type { ProductReviews, Ratings } from '../../domain/reviews/review.stored.ts';
import { ratingOf, shownReviews } from '../../domain/reviews/review.ts';
import type { Shop } from '../shop.ts';
import { rebuildDerived } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';

/** Every product's rating, by product id. This reads one document, however many reviews there are. */
export async function readRatings(shop: Shop): Promise<Ratings> {
  return (await shop.store.read(ratingsDoc(shop))) ?? {};
}

/**
 * Updates the ratings from these products' reviews. Versions are compared, so that a slow writer cannot put
 * back an older rating.
 */
export async function updateRatings(shop: Shop, latest: readonly ProductReviews[]): Promise<void> {
  await shop.store.update(ratingsDoc(shop), (ratings) => {
    const newer = latest
      .map((reviews) => entryOf(reviews, shop.now()))
      .filter(([id, { version }]) => (ratings?.[id]?.version ?? 0) < version);
    return newer.length > 0 ? { ...ratings, ...Object.fromEntries(newer) } : ratings;
  });
}

export function rebuildRatings(shop: Shop): Promise<void> {
  return rebuildDerived(shop.store, ratingsDoc(shop));
}

function entryOf(
  { version, reviews }: ProductReviews,
  changedAt: number,
): [productId: number, Ratings[string]] {
  const reviewedAt = Math.max(0, ...reviews.map(({ createdAt }) => createdAt));
  return [
    reviews[0]?.productId ?? 0,
    { version, reviewedAt, changedAt, rating: ratingOf(shownReviews(reviews)) },
  ];
}

function ratingsDoc({ store, now }: Shop): Derived<Ratings> {
  return {
    ...documents.ratings,
    async rebuild() {
      const all = await readAll(store, (await idsIn(store, documents.reviews)).map(documents.reviews));
      const rated = all.filter(({ reviews }) => reviews.length > 0);
      return rated.length > 0 ? Object.fromEntries(rated.map((reviews) => entryOf(reviews, now()))) : null;
    },
  };
}
