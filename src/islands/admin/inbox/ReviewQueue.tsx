import { type ReactNode, useCallback, useState } from 'react';
import { api, read, send } from '../../../client/api.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { SelectField } from '../../../components/forms/Field.tsx';
import { Stars } from '../../../components/reviews/Stars.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { HIDE_REASONS } from '../../../domain/reviews/review.ts';
import type { ModeratedReview } from '../../../server/reviews/moderation.ts';
import { Await } from '../../Await.tsx';
import type { Submission } from '../../use-form.ts';
import { usePaging } from '../../use-paging.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { pagesChanged } from '../parts/saves.ts';
import { useSettings } from '../parts/settings.ts';
import { type TabProps, useTabData } from '../parts/use-tab-data.ts';

export function ReviewQueue({ active }: TabProps): ReactNode {
  const [productId, setProductId] = useState('');
  const loaded = useTabData(
    useCallback(() => read(() => api.admin.reviews.$get({ query: { productId } })), [productId]),
    active,
  );
  const { shown, showMore } = usePaging(loaded.data?.reviews ?? [], 20, productId);

  return (
    <section className="stack">
      <div className="toolbar row--apart">
        <h2 className="label">Reviews</h2>
        <select
          className="input"
          aria-label="Reviews of"
          onChange={({ target }) => setProductId(target.value)}
        >
          <option value="">Latest</option>
          {loaded.data?.products.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Await loaded={loaded} what="reviews">
        {() => (
          <ul className="entries">
            {shown.map((review) => (
              <Entry key={review.id} review={review} onChanged={loaded.reload} />
            ))}
            {shown.length === 0 && <li className="muted">No reviews yet.</li>}
          </ul>
        )}
      </Await>
      <ShowMore onClick={showMore} />
    </section>
  );
}

function Entry({ review, onChanged }: { review: ModeratedReview; onChanged(): void }): ReactNode {
  const { timeZone } = useSettings();

  /** With no reason in the form, the review is shown again. */
  async function save({ value }: Submission): Promise<void> {
    const hiddenBecause = HIDE_REASONS.find((reason) => reason === value('reason')) ?? null;
    await send(
      api.admin.reviews[':id'].$patch({ param: { id: String(review.id) }, json: { hiddenBecause } }),
    );
    pagesChanged();
    onChanged();
  }

  return (
    <li className="stack">
      <div>
        <div className="row">
          <Stars rating={review.rating} />
          <h3 className="line__name">{review.title}</h3>
          {review.hiddenBecause && <span className="badge tone-amber">Hidden: {review.hiddenBecause}</span>}
        </div>
        <p className="small muted">
          {review.productName} · {review.customerName} ·{' '}
          {formatMoment(Date.parse(review.createdAt), timeZone)}
        </p>
      </div>
      <p className="text">{review.comment}</p>
      {review.hiddenBecause ? (
        <ActionForm action="Show Again" quiet submit={save} />
      ) : (
        <details>
          <summary className="text-button">Hide this review</summary>
          <ActionForm action="Hide" quiet submit={save}>
            {() => (
              <SelectField name="reason" label="Reason (a low rating is never one)" required>
                <option value="">Choose</option>
                {HIDE_REASONS.map((reason) => (
                  <option key={reason}>{reason}</option>
                ))}
              </SelectField>
            )}
          </ActionForm>
        </details>
      )}
    </li>
  );
}
