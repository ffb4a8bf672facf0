import type { ReactNode } from 'react';
import type { Rating } from '../../domain/reviews/review.ts';
import { countOf } from '../../domain/words.ts';

export const STAR_PATH = 'm10 1.5 2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6L1.3 7.8l6.1-.7z';

export function Stars({ rating }: { rating: number }): ReactNode {
  const row = [0, 1, 2, 3, 4].map((index) => (
    <path key={index} d={STAR_PATH} transform={`translate(${index * 20})`} />
  ));
  return (
    <svg className="stars" viewBox="0 0 100 20" role="img" aria-label={`${rating} out of 5 stars`}>
      <g className="stars__empty">{row}</g>
      <svg width={rating * 20} height="20">
        {row}
      </svg>
    </svg>
  );
}

/** A product's average stars and review count. Renders nothing if it has no reviews. */
export function RatingSummary({ rating: { averageRating, totalReviews } }: { rating: Rating }): ReactNode {
  if (totalReviews === 0) return null;
  return (
    <span className="rating small muted">
      <Stars rating={averageRating} />
      {countOf(totalReviews, 'review')}
    </span>
  );
}
