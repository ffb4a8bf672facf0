import './reviews.css';
import { useStore } from '@nanostores/react';
import { ThumbsUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { $liveState, showRating } from '../../client/live.ts';
import { ShowMore } from '../../components/controls/ShowMore.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Stars } from '../../components/reviews/Stars.tsx';
import { dayOf, formatDay } from '../../domain/dates.ts';
import { ratingOf, REVIEWS_PER_PAGE, type Rating, type Review } from '../../domain/reviews/review.ts';
import { countOf } from '../../domain/words.ts';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { ReviewForm } from './ReviewForm.tsx';
import { useReviews } from './use-reviews.ts';

interface Props {
  productId: number;
  /** The first page of reviews, as of the last site build. */
  built: Review[];
  builtAt: number;
  rating: Rating;
  timeZone: string;
}

export const Reviews = island(function Reviews({
  productId,
  built,
  builtAt,
  rating,
  timeZone,
}: Props): ReactNode {
  const { reviews, marked, showOwnReview, markHelpful, showMore, hasFailed } = useReviews(productId, built);
  const known = useStore($liveState, { ssr: 'initial' }).live[productId]?.rating ?? rating;
  // If all the reviews are loaded, calculate the rating from them: they are fresher than the CDN's cached
  // rating.
  const { averageRating, totalReviews } =
    known.totalReviews <= Math.max(reviews.length, REVIEWS_PER_PAGE) ? ratingOf(reviews) : known;
  const [writing, setWriting] = useState<boolean | null>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => setWriting(new URLSearchParams(location.search).has('review') || null), []);

  function close(): void {
    setWriting(null);
    toggle.current?.focus();
  }

  return (
    <div className="reviews" ref={useHydratedRef()} data-reviews={totalReviews} data-built-at={builtAt}>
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
        {/* Hidden rather than removed, so that toggling the form does not lose a draft review. */}
        {writing !== null && (
          <div hidden={!writing}>
            <ReviewForm
              productId={productId}
              onCancel={close}
              onAdded={(review) => {
                showOwnReview(review);
                const others = reviews.filter(({ id }) => id !== review.id);
                if (totalReviews === reviews.length) showRating(productId, ratingOf([review, ...others]));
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
                {review.title && <h3 className="line__name">{review.title}</h3>}
                {review.verified && <span className="badge">Verified Purchase</span>}
                {review.imported && <span className="badge muted">Imported</span>}
              </div>
              {review.comment && <p className="review__comment">{review.comment}</p>}
              {review.reply && (
                <p className="review__comment review__reply small">
                  <span className="label muted">Our reply</span> {review.reply}
                </p>
              )}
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
        {reviews.some(({ imported }) => imported) && (
          <p className="small muted">Imported reviews were written on our earlier shop.</p>
        )}
        <Refused>{hasFailed && 'More reviews did not load. Please check your connection.'}</Refused>
        <ShowMore onClick={reviews.length < totalReviews ? showMore : null} />
      </div>
    </div>
  );
});
