import { sum } from '../money.ts';
import type { StoredReview } from './review.stored.ts';

export const REVIEW_LIMITS = {
  customerName: { min: 1, max: 50 },
  title: { min: 1, max: 100 },
  comment: { min: 10, max: 1000 },
};

/** The only grounds for hiding a review, applied to all alike. A low rating is none (16 CFR 465). */
export const HIDE_REASONS = [
  'Abusive',
  'Personal details',
  'Clearly false',
  'Suspected fake',
  'Not about the product',
] as const;
export type HideReason = (typeof HIDE_REASONS)[number];

/** A review as anyone may see it. */
export interface Review extends Omit<StoredReview, 'author' | 'helpfulTo' | 'hiddenBecause' | 'createdAt'> {
  helpfulCount: number;
  createdAt: string;
}

export interface Rating {
  averageRating: number;
  totalReviews: number;
}

export const NO_RATING: Rating = { averageRating: 0, totalReviews: 0 };

export function publicReview(stored: StoredReview): Review {
  const { author, helpfulTo, hiddenBecause, createdAt, ...review } = stored;
  return { ...review, helpfulCount: helpfulTo.length, createdAt: new Date(createdAt).toISOString() };
}

/** Newest first. */
export function publicReviews(reviews: readonly StoredReview[]): Review[] {
  return reviews
    .filter(({ hiddenBecause }) => hiddenBecause === null)
    .map(publicReview)
    .reverse();
}

export function ratingOf(reviews: readonly Review[]): Rating {
  if (reviews.length === 0) return NO_RATING;
  const average = sum(reviews.map(({ rating }) => rating)) / reviews.length;
  return { averageRating: Math.round(average * 10) / 10, totalReviews: reviews.length };
}
