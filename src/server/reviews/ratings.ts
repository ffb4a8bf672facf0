import type { ProductReviews, Ratings } from '../../domain/reviews/review.stored.ts';
import { publicReviews, ratingOf } from '../../domain/reviews/review.ts';
import type { Shop } from '../shop.ts';
import { correctDerived } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import type { Derived } from '../storage/store.ts';

/** By product id, from one document, however many reviews there are. */
export async function readRatings(shop: Shop): Promise<Ratings> {
  return (await shop.store.read(ratingsDoc(shop))) ?? {};
}

/** The version keeps a slow writer from putting back an older rating. */
export async function updateRating(shop: Shop, productId: number, latest: ProductReviews): Promise<void> {
  await shop.store.update(ratingsDoc(shop), (ratings) =>
    (ratings?.[productId]?.version ?? 0) >= latest.version
      ? ratings
      : { ...ratings, [productId]: summaryOf(latest) },
  );
}

export function correctRatings(shop: Shop): Promise<void> {
  return correctDerived(shop.store, ratingsDoc(shop));
}

function summaryOf({ version, reviews }: ProductReviews): Ratings[string] {
  return { version, reviewedAt: reviews.at(-1)?.createdAt ?? 0, rating: ratingOf(publicReviews(reviews)) };
}

function ratingsDoc({ store }: Shop): Derived<Ratings> {
  return {
    ...documents.ratings,
    async rebuild() {
      const all = await readAll(store, (await idsIn(store, documents.reviews)).map(documents.reviews));
      return all.length > 0
        ? Object.fromEntries(all.map((each) => [each.reviews[0]?.productId, summaryOf(each)]))
        : null;
    },
  };
}
