import { z } from 'zod';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { IMPORT_LIMITS, REVIEW_LIMITS, withoutEmail } from './review.ts';

const { customerName, title, comment } = REVIEW_LIMITS;

/** A review as a shopper submits it. Any other field that is sent, `verified` included, is ignored. */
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

export const replySchema = z.string().trim().max(IMPORT_LIMITS.text);

/**
 * A review imported from another service. It may be a rating with no text. `handle` identifies the product.
 */
export const importedReviewSchema = z.object({
  handle: z.string().max(200),
  customerName: requiredLine(IMPORT_LIMITS.name).overwrite(withoutEmail),
  rating: newReviewSchema.shape.rating,
  title: lineOfText(IMPORT_LIMITS.name).default(''),
  comment: z.string().trim().max(IMPORT_LIMITS.text).default(''),
  createdAt: z.iso.datetime({ offset: true }).transform(Date.parse),
  reply: replySchema.default(''),
  /** Set if the earlier service had not published it. It then stays hidden until staff show it. */
  isUnapproved: z.boolean().optional(),
});

export type ImportedReview = z.output<typeof importedReviewSchema>;
