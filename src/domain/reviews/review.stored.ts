import { z } from 'zod';
import { storedRequests } from '../idempotency.stored.ts';

const storedReview = z.strictObject({
  customerName: z.string(),
  rating: z.int(),
  title: z.string(),
  comment: z.string(),
  id: z.int(),
  productId: z.int(),
  /** A short hash of the browser that wrote it, if that is known. */
  author: z.string().nullable(),
  verified: z.boolean(),
  createdAt: z.number(),
  /** Short hashes of browsers that found it helpful, from before votes had a document of their own. */
  helpfulTo: z.array(z.string()),
  /** Why staff hid it, if they did. */
  hiddenBecause: z.string().nullable(),
  /** It came from the shop's earlier review service. */
  imported: z.literal(true).optional(),
  /** The shop's public answer. */
  reply: z.string().optional(),
});

/** A copy of a few of one product's reviews, with the `version` of the whole list that they came from. */
export const storedReviewSlice = z.strictObject({ version: z.int(), reviews: z.array(storedReview) });

/** All of one product's reviews, in the order that they arrived. `version` rises with each change. */
export const storedReviews = storedReviewSlice.extend({ requests: storedRequests });

/** By review id: short hashes of the browsers that found it helpful. */
export const storedVotes = z.record(z.string(), z.array(z.string()));

/** By product id: its rating, and the version of its reviews that this was worked out from. */
export const storedRatings = z.record(
  z.string(),
  z.strictObject({
    version: z.int(),
    reviewedAt: z.number(),
    rating: z.strictObject({ averageRating: z.number(), totalReviews: z.int() }),
  }),
);

export type StoredReview = z.infer<typeof storedReview>;
export type ProductReviews = z.infer<typeof storedReviews>;
export type Votes = z.infer<typeof storedVotes>;
export type Ratings = z.infer<typeof storedRatings>;
