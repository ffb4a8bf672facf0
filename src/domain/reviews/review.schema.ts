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

export type NewReview = z.infer<typeof newReviewSchema>;
