import { z } from 'zod';
import { requiredLine } from '../text.schema.ts';
import { REVIEW_LIMITS } from './review.ts';

const { customerName, title, comment } = REVIEW_LIMITS;

/** What a shopper writes. Anything else they send, `verified` included, is dropped. */
export const newReviewSchema = z.object({
  customerName: requiredLine(customerName.max),
  rating: z.int().min(1, 'must be from 1 to 5').max(5, 'must be from 1 to 5'),
  title: requiredLine(title.max),
  comment: z
    .string()
    .trim()
    .min(comment.min, `must be at least ${comment.min} characters`)
    .max(comment.max, `must be at most ${comment.max} characters`),
});

export const storedReviewSchema = newReviewSchema.extend({
  id: z.int(),
  productId: z.int(),
  verified: z.boolean(),
  createdAt: z.number(),
  /** Short hashes of the browsers that found it helpful. */
  helpfulTo: z.array(z.string()),
  /** Why staff hid it, if they did. */
  hiddenBecause: z.string().nullable(),
});

export const ratingSchema = z.object({ averageRating: z.number(), totalReviews: z.int() });

export type NewReview = z.infer<typeof newReviewSchema>;
export type StoredReview = z.infer<typeof storedReviewSchema>;
