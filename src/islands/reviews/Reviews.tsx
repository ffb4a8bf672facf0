import './reviews.css';
import { ThumbsUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { showRating } from '../../client/live.ts';
import { Stars } from '../../components/reviews/Stars.tsx';
import { dayOf, formatDay } from '../../domain/dates.ts';
import { ratingOf, type Review } from '../../domain/reviews/review.ts';
import { countOf } from '../../domain/words.ts';
import { island } from '../Boundary.tsx';
import { useAwake } from '../use-awake.ts';
import { ReviewForm } from './ReviewForm.tsx';
import { useReviews } from './use-reviews.ts';

interface Props {
  productId: number;
  built: Review[];
  /** The rating's stamp as built: a new review changes it, which wakes this island. */
  stamp: string;
  timeZone: string;
}

export const Reviews = island(function Reviews({ productId, built, stamp, timeZone }: Props): ReactNode {
  const { reviews, marked, added, markHelpful } = useReviews(productId, built);
  const { averageRating, totalReviews } = ratingOf(reviews);
  const [writing, setWriting] = useState<boolean | null>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => setWriting(new URLSearchParams(location.search).has('review') || null), []);

  function close(): void {
    setWriting(null);
    toggle.current?.focus();
  }

  return (
    <div className="reviews" ref={useAwake()} data-live={stamp}>
      <div className="reviews__summary stack">
        <h2 className="title">Reviews</h2>
        {totalReviews > 0 && (
          <p className="row">
            <Stars rating={averageRating} />
            {averageRating.toFixed(1)} <span className="muted">({countOf(totalReviews, 'review')})</span>
          </p>
        )}
        <button
          ref={toggle}
          className="button button--outline button--small"
          type="button"
          aria-expanded={writing === true}
          onClick={() => setWriting(!writing)}
        >
          Write a Review
        </button>
      </div>

      <div className="stack stack--loose">
        {/* Hidden rather than removed, so that a second press of the button loses no words. */}
        {writing !== null && (
          <div hidden={!writing}>
            <ReviewForm
              productId={productId}
              onCancel={close}
              onAdded={(review) => {
                added(review);
                showRating(productId, ratingOf([review, ...reviews.filter(({ id }) => id !== review.id)]));
                close();
              }}
            />
          </div>
        )}
        {totalReviews === 0 && (
          <p className="lead muted">No reviews yet. If you own this, tell others how it fits and wears.</p>
        )}
        <ul>
          {reviews.map((review) => (
            <li className="review stack" key={review.id}>
              <div className="row">
                <Stars rating={review.rating} />
                <h3 className="line__name">{review.title}</h3>
                {review.verified && <span className="badge">Verified Purchase</span>}
              </div>
              <p className="review__comment">{review.comment}</p>
              <div className="row row--apart small muted">
                <p>
                  {review.customerName} · {formatDay(dayOf(Date.parse(review.createdAt), timeZone))}
                </p>
                <button
                  className="text-button"
                  type="button"
                  aria-pressed={marked.includes(review.id)}
                  onClick={() => markHelpful(review.id)}
                >
                  <ThumbsUp fill={marked.includes(review.id) ? 'currentColor' : 'none'} />
                  Helpful ({review.helpfulCount})
                </button>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
});
