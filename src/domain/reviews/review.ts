import { DAY } from '../dates.ts';
import { sum } from '../money.ts';
import { lettersAndDigits } from '../words.ts';
import type { StoredReview, Votes } from './review.stored.ts';

export const REVIEW_LIMITS = {
  customerName: { min: 1, max: 50 },
  title: { min: 1, max: 100 },
  comment: { min: 10, max: 1000 },
};

export const REVIEWS_PER_PAGE = 10;

/**
 * Limits on imported reviews: how many in one API request, and the length of names and text. The lengths are
 * greater than the shop's own review form allows, since other services allow longer text.
 */
export const IMPORT_LIMITS = { atOnce: 500, name: 200, text: 5000 };

/**
 * The only grounds for hiding a review, applied to all reviews alike. A low rating is not a ground (US rule
 * 16 CFR 465).
 */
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

export function publicReview(stored: StoredReview, votes: Votes | null): Review {
  const { author, helpfulTo, hiddenBecause, createdAt, ...review } = stored;
  const helpfulCount = helpfulTo.length + (votes?.[review.id]?.length ?? 0);
  return {
    ...review,
    customerName: withoutEmail(review.customerName),
    helpfulCount,
    createdAt: new Date(createdAt).toISOString(),
  };
}

/** The reviews that staff have not hidden, newest first. */
export function shownReviews(reviews: readonly StoredReview[]): StoredReview[] {
  return reviews
    .filter(({ hiddenBecause }) => hiddenBecause === null)
    .sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
}

export function ratingOf(reviews: readonly Pick<Review, 'rating'>[]): Rating {
  if (reviews.length === 0) return NO_RATING;
  const average = sum(reviews.map(({ rating }) => rating)) / reviews.length;
  return { averageRating: Math.round(average * 10) / 10, totalReviews: reviews.length };
}

/**
 * A key for finding duplicate reviews. It ignores spacing and the time of day, which a spreadsheet may
 * change.
 */
export function reviewKey(
  review: Pick<StoredReview, 'customerName' | 'rating' | 'title' | 'comment' | 'createdAt'>,
): string {
  const { customerName, rating, title, comment, createdAt } = review;
  return [
    Math.floor(createdAt / DAY),
    rating,
    ...[withoutEmail(customerName), title, comment].map(lettersAndDigits),
  ].join('|');
}

export const NOT_APPROVED = 'Not approved yet';

/** A reviewer's name without any e-mail address, which some services put in when no name was given. */
export function withoutEmail(name: string): string {
  // The pattern is tried only at the start of a word, and never backtracks, so a very long name is quick too.
  return name.replace(/(?<!\S)\S[^\s@]*@\S[^\s.]*\.\S+/g, '').trim() || 'Anonymous';
}
