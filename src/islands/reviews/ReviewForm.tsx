import type { ReactNode } from 'react';
import { api, send } from '../../client/api.ts';
import { toast, toastError } from '../../client/toast.ts';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field, TextField } from '../../components/forms/Field.tsx';
import { Honeypot } from '../../components/forms/Honeypot.tsx';
import { STAR_PATH } from '../../components/reviews/Stars.tsx';
import { type Review, REVIEW_LIMITS } from '../../domain/reviews/review.ts';
import { countOf } from '../../domain/words.ts';
import { useForm } from '../use-form.ts';

interface Props {
  productId: number;
  onAdded(review: Review): void;
  onCancel(): void;
}

export function ReviewForm({ productId, onAdded, onCancel }: Props): ReactNode {
  const { sending, failure, errors, field, onSubmit } = useForm(
    async ({ value, honeypot, id }) => {
      const words = { customerName: value('customerName'), title: value('title'), comment: value('comment') };
      const json = { ...honeypot, ...words, id, rating: Number(value('rating')) };
      onAdded(
        await send(() => api.products[':id'].reviews.$post({ param: { id: String(productId) }, json })),
      );
      toast('Review submitted!', 'Thank you for your feedback.');
    },
    (error) => error.isRefusal || toastError('Error', 'Failed to submit review. Please try again.'),
  );

  return (
    <form className="panel stack" onSubmit={onSubmit} noValidate>
      <fieldset className="field" aria-describedby={errors.rating && 'rating-error'}>
        <legend>Rating</legend>
        <div className="star-picker">
          {[1, 2, 3, 4, 5].map((stars) => (
            <label className="choice" key={stars}>
              <input type="radio" name="rating" value={stars} aria-label={countOf(stars, 'star')} />
              <svg viewBox="0 0 20 20" aria-hidden>
                <path d={STAR_PATH} />
              </svg>
            </label>
          ))}
        </div>
        {errors.rating && (
          <p className="field__error" id="rating-error">
            Choose a rating from 1 to 5 stars.
          </p>
        )}
      </fieldset>
      <Field {...field('title', 'Title')} required maxLength={REVIEW_LIMITS.title.max} />
      <TextField {...field('comment', 'Review')} required maxLength={REVIEW_LIMITS.comment.max} />
      <Field
        {...field('customerName', 'Name')}
        autoComplete="given-name"
        required
        maxLength={REVIEW_LIMITS.customerName.max}
      />
      <Honeypot />
      <Refused>{failure?.isRefusal && failure.userMessage}</Refused>
      <div className="row">
        <button className="button" aria-disabled={sending}>
          {sending ? 'Submitting...' : 'Submit Review'}
        </button>
        <button className="button button--outline" type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </form>
  );
}
