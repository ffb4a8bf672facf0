import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

const storedReview = z.strictObject({
  customerName: z.string(),
  rating: z.int(),
  title: z.string(),
  comment: z.string(),
  id: z.int(),
  productId: z.int(),
  /** A short hash of the id of the browser that wrote the review, or null if that is not known. */
  author: z.string().nullable(),
  /** True if the reviewer had ordered the product. Shown as "Verified Purchase". */
  verified: z.boolean(),
  createdAt: z.number(),
  /**
   * Short hashes of the browsers that voted the review helpful. New votes are not added here, but are stored
   * apart from the review, in `storedVotes`.
   */
  helpfulTo: z.array(z.string()),
  /** Why staff hid the review, or null if it is shown. */
  hiddenBecause: z.string().nullable(),
  /** Set if the review was imported from the shop's earlier review service. */
  imported: z.literal(true).optional(),
  /** The shop's public reply to the review. */
  reply: z.string().optional(),
});

/** A copy of a few of one product's reviews, with the `version` of the full list that they came from. */
export const storedReviewSlice = z.strictObject({ version: z.int(), reviews: z.array(storedReview) });

/** All of one product's reviews, in the order that they arrived. `version` rises with each change. */
export const storedReviews = storedReviewSlice.extend({ requests: storedRequests });

/** By review id: short hashes of the browsers that voted the review helpful. */
export const storedVotes = z.record(z.string(), z.array(z.string()));

/** By product id: the product's rating, and the `version` of the reviews that it was worked out from. */
export const storedRatings = z.record(
  z.string(),
  z.strictObject({
    version: z.int(),
    /** When the product's latest review was written. */
    reviewedAt: z.number(),
    /**
     * When a review was last written, hidden or replied to. Recomputing all the ratings (`rebuildRatings`) resets
     * this to the time of the recomputation.
     */
    changedAt: z.number().optional(),
    rating: z.strictObject({ averageRating: z.number(), totalReviews: z.int() }),
  }),
);

export type StoredReview = z.infer<typeof storedReview>;
export type ProductReviews = z.infer<typeof storedReviews>;
export type Votes = z.infer<typeof storedVotes>;
export type Ratings = z.infer<typeof storedRatings>;
