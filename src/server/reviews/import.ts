import { DAY } from '../../domain/dates.ts';
import { sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { ImportedReview } from '../../domain/reviews/review.schema.ts';
import type { ProductReviews } from '../../domain/reviews/review.stored.ts';
import { NOT_APPROVED, reviewKey } from '../../domain/reviews/review.ts';
import { readProducts } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Changed } from '../storage/store.ts';
import { updateRatings } from './ratings.ts';
import { NO_REVIEWS, unusedId, writeReviews } from './reviews.ts';

const PRODUCTS_AT_ONCE = 20;

export interface ImportOutcome {
  added: number;
  /** How many of the reviews the shop already had. */
  known: number;
  refused: { index: number; reason: string }[];
}

/**
 * Imports reviews, or with `preview` only counts them. Each product's reviews are added in one write and
 * duplicates are skipped, so an interrupted import is finished by sending it again.
 */
export async function importReviews(
  shop: Shop,
  sent: readonly ImportedReview[],
  preview: boolean,
): Promise<ImportOutcome> {
  const ids = new Map((await readProducts(shop)).map(({ handle, id }) => [handle.toLowerCase(), id]));
  const productOf = ({ handle }: ImportedReview): number => ids.get(handle.toLowerCase()) ?? 0;
  const refused = sent.flatMap((review, index) => {
    if (!productOf(review)) return { index, reason: 'No product has this handle.' };
    return review.createdAt > shop.now() + DAY ? { index, reason: 'Its date is in the future.' } : [];
  });
  const byProduct = [
    ...Map.groupBy(
      sent.filter((_, at) => !refused.some(({ index }) => index === at)),
      productOf,
    ),
  ];
  const outcome = (counts: number[]): ImportOutcome => ({
    added: sum(counts),
    known: sent.length - refused.length - sum(counts),
    refused,
  });

  // A dry run first, so that nothing is written if any product would exceed its limit of reviews.
  const counts = await inBatches(
    byProduct,
    async ([id, reviews]) =>
      withImported((await shop.store.read(documents.reviews(id))) ?? NO_REVIEWS, id, reviews).result,
    PRODUCTS_AT_ONCE,
  );
  if (preview) return outcome(counts);

  const written = await inBatches(
    byProduct,
    ([id, reviews]) => writeReviews(shop, id, (current) => withImported(current, id, reviews)),
    PRODUCTS_AT_ONCE,
  );
  await updateRatings(
    shop,
    written.map(({ latest }) => latest),
  );
  await markPagesStale(shop);
  return outcome(written.map(({ result }) => result));
}

/**
 * Adds the reviews that the product does not have yet, and gives how many were added as the result. None is marked as a
 * Verified Purchase, since this shop did not see the order.
 */
function withImported(
  current: ProductReviews,
  productId: number,
  sent: readonly ImportedReview[],
): Changed<ProductReviews, number> {
  const keys = new Set(current.reviews.map(reviewKey));
  const next = [...current.reviews];
  for (const { handle, reply, isUnapproved, ...review } of sent) {
    if (keys.has(reviewKey(review))) continue;
    keys.add(reviewKey(review));
    const id = unusedId(productId, next.length);
    if (!id) throw new Refusal('over_limit', `"${handle}" would have more than 9,999 reviews.`);
    next.push({
      ...review,
      id,
      productId,
      author: null,
      verified: false,
      helpfulTo: [],
      hiddenBecause: isUnapproved ? NOT_APPROVED : null,
      imported: true,
      ...(reply && { reply }),
    });
  }
  const added = next.length - current.reviews.length;
  return { next: added > 0 ? { ...current, reviews: next } : current, result: added };
}
