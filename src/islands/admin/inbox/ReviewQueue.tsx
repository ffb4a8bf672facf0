import { type ReactNode, useCallback, useState } from 'react';
import { admin } from '../../../client/admin-api.ts';
import { read, send } from '../../../client/api.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { SelectField } from '../../../components/forms/Field.tsx';
import { Stars } from '../../../components/reviews/Stars.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { HIDE_REASONS, type HideReason } from '../../../domain/reviews/review.ts';
import { countOf } from '../../../domain/words.ts';
import type { ModeratedReview } from '../../../server/reviews/moderation.ts';
import { Await } from '../../Await.tsx';
import { usePaging } from '../../use-paging.ts';
import { useFilters, useScreenData } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/office.ts';
import { pagesChanged } from '../parts/saves.ts';

export function ReviewQueue(): ReactNode {
  const { filter, setFilters } = useFilters();
  const productId = filter('product');
  const loaded = useScreenData(
    useCallback(() => read(() => admin.reviews.$get({ query: { productId } })), [productId]),
  );
  const { shown, showMore } = usePaging(loaded.data?.reviews ?? [], 20, productId);
  const [ticked, setTicked] = useState<number[]>([]);
  const showing = shown.filter(({ hiddenBecause }) => !hiddenBecause).map(({ id }) => id);
  const selected = showing.filter((id) => ticked.includes(id));

  async function hide([id, ...also]: number[], hiddenBecause: HideReason | null): Promise<void> {
    await send(() =>
      admin.reviews[':id'].$patch({ param: { id: String(id) }, json: { hiddenBecause, also } }),
    );
    setTicked([]);
    pagesChanged();
    loaded.reload();
  }

  return (
    <section className="stack">
      <div className="toolbar row--apart">
        <h2 className="label">Reviews</h2>
        <select
          className="input"
          aria-label="Reviews of"
          value={productId}
          onChange={({ target }) => setFilters({ product: target.value })}
        >
          <option value="">Latest</option>
          {loaded.data?.products.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {showing.length > 1 && (
        <Check checked={selected.length === showing.length} onChange={(on) => setTicked(on ? showing : [])}>
          Select all {showing.length}
        </Check>
      )}
      {selected.length > 0 && (
        <HideForm
          action={`Hide ${countOf(selected.length, 'Review')}`}
          hide={(reason) => hide(selected, reason)}
        />
      )}
      <Await loaded={loaded} what="reviews">
        {() => (
          <ul className="entries">
            {shown.map((review) => (
              <Entry key={review.id} review={review}>
                {review.hiddenBecause ? (
                  <ActionForm action="Show Again" quiet submit={() => hide([review.id], null)} />
                ) : (
                  <>
                    <Check
                      checked={selected.includes(review.id)}
                      onChange={(on) =>
                        setTicked(on ? [...selected, review.id] : selected.filter((id) => id !== review.id))
                      }
                    >
                      Select
                    </Check>
                    <details>
                      <summary className="text-button">Hide this review</summary>
                      <HideForm action="Hide" hide={(reason) => hide([review.id], reason)} />
                    </details>
                  </>
                )}
              </Entry>
            ))}
            {shown.length === 0 && <li className="muted">No reviews yet.</li>}
          </ul>
        )}
      </Await>
      <ShowMore onClick={showMore} />
    </section>
  );
}

function Entry({ review, children }: { review: ModeratedReview; children: ReactNode }): ReactNode {
  const { timeZone } = useSettings();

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
      {children}
    </li>
  );
}

function HideForm({
  action,
  hide,
}: {
  action: string;
  hide(reason: HideReason | null): Promise<void>;
}): ReactNode {
  return (
    <ActionForm
      action={action}
      quiet
      submit={({ value }) => hide(HIDE_REASONS.find((reason) => reason === value('reason')) ?? null)}
    >
      {() => (
        <SelectField name="reason" label="Reason (a low rating is never one)" required>
          <option value="">Choose</option>
          {HIDE_REASONS.map((reason) => (
            <option key={reason}>{reason}</option>
          ))}
        </SelectField>
      )}
    </ActionForm>
  );
}
