import { publicReview, type HideReason, type Review } from '../../domain/reviews/review.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnchanged } from '../../domain/stale-edits.ts';
import { readProducts } from '../catalogue/products.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { readRatings } from './ratings.ts';
import { changeReviews, noSuchReview, productIdIn } from './reviews.ts';

const PRODUCTS_SHOWN = 20;

export interface ModeratedReview extends Review {
  productName: string;
  hiddenBecause: string | null;
}

/**
 * Reviews for the admin, newest first and including hidden reviews: those of one product, or without
 * `productId` those of the most recently reviewed products.
 */
export async function reviewsForStaff(
  shop: Shop,
  productId?: number,
  limit?: number,
): Promise<{ reviews: ModeratedReview[]; total: number; products: { id: number; name: string }[] }> {
  const products = await readProducts(shop);
  const nameOf = (id: number): string =>
    products.find((product) => product.id === id)?.name ?? `Product ${id}`;
  const reviewed = Object.entries(await readRatings(shop))
    .sort(([, a], [, b]) => b.reviewedAt - a.reviewedAt)
    .map(([id]) => Number(id));
  const shown = productId ? [productId] : reviewed.slice(0, PRODUCTS_SHOWN);
  const [stored, votes] = await Promise.all([
    readAll(shop.store, shown.map(documents.reviews)),
    readAll(shop.store, shown.map(documents.reviewVotes)),
  ]);
  const all = stored.flatMap((doc) => doc.reviews).sort((a, b) => b.createdAt - a.createdAt);
  const allVotes = Object.fromEntries(votes.flatMap(Object.entries));
  const reviews = all.slice(0, limit).map((review) => ({
    ...publicReview(review, allVotes),
    productName: nameOf(review.productId),
    hiddenBecause: review.hiddenBecause,
  }));
  return { reviews, total: all.length, products: reviewed.map((id) => ({ id, name: nameOf(id) })) };
}

interface Moderation {
  /** The reason to hide the reviews, or null to show them again. */
  hiddenBecause?: HideReason | null | undefined;
  /** The shop's reply. An empty string removes the reply. */
  reply?: string | undefined;
  /** The reply as the staff member saw it, to detect a colleague's change in the meantime. */
  was?: unknown;
}

/**
 * Hides reviews, shows them again, or replies to them. The reviews of one product are changed in one write.
 */
export async function moderateReviews(
  shop: Shop,
  reviewIds: readonly number[],
  { hiddenBecause, reply, was }: Moderation,
): Promise<void> {
  const change = {
    ...(hiddenBecause !== undefined && { hiddenBecause }),
    ...(reply !== undefined && { reply: reply || undefined }),
  };
  for (const [productId, ids] of Map.groupBy(reviewIds, productIdIn)) {
    await changeReviews(shop, productId, (current) => {
      const { reviews } = current;
      const chosen = new Set(ids);
      if (!chosen.isSubsetOf(new Set(reviews.map(({ id }) => id)))) noSuchReview();
      for (const review of reviews.filter(({ id }) => chosen.has(id)))
        requireUnchanged('the reply', { seen: was, current: review.reply ?? '', wanted: reply });
      const changed = reviews.map((review) => (chosen.has(review.id) ? { ...review, ...change } : review));
      return {
        next: isSame(changed, reviews) ? current : { ...current, reviews: changed },
        result: undefined,
      };
    });
    await markPagesStale(shop);
  }
}
