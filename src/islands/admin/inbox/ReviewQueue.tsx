import { useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { ShowMore } from '../../../components/controls/ShowMore.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { SelectField, TextField } from '../../../components/forms/Field.tsx';
import { Stars } from '../../../components/reviews/Stars.tsx';
import { formatMoment } from '../../../domain/dates.ts';
import { HIDE_REASONS, type HideReason } from '../../../domain/reviews/review.ts';
import { countOf } from '../../../domain/words.ts';
import type { ModeratedReview } from '../../../server/reviews/moderation.ts';
import type { Submission } from '../../use-form.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useFilters, useScreen } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { ReviewImport } from './ReviewImport.tsx';

export function ReviewQueue(): ReactNode {
  const { filter, setFilters } = useFilters();
  const productId = filter('product');
  const query = useInfiniteQuery({ ...queries.reviews(productId), enabled: useScreen().isShowing });
  const save = useSave();
  const shown = query.data?.reviews ?? [];
  const [ticked, setTicked] = useState<number[]>([]);
  const showing = shown.filter(({ hiddenBecause }) => !hiddenBecause).map(({ id }) => id);
  const selected = showing.filter((id) => ticked.includes(id));

  async function hide([id, ...also]: number[], hiddenBecause: HideReason | null): Promise<void> {
    await save(
      send(() => admin.reviews[':id'].$patch({ param: { id: String(id) }, json: { hiddenBecause, also } })),
    );
    setTicked([]);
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
          {query.data?.products.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <ReviewImport />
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
      <AwaitQuery query={query} what="reviews">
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
                    <ReplyForm review={review} />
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
      </AwaitQuery>
      <ShowMore onClick={query.hasNextPage ? () => void query.fetchNextPage() : null} />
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
          {review.title && <h3 className="line__name">{review.title}</h3>}
          {review.imported && <span className="badge muted">Imported</span>}
          {review.hiddenBecause && <span className="badge tone-amber">Hidden: {review.hiddenBecause}</span>}
        </div>
        <p className="small muted">
          {review.productName} · {review.customerName} ·{' '}
          {formatMoment(Date.parse(review.createdAt), timeZone)}
        </p>
      </div>
      <p className="text">{review.comment}</p>
      {review.reply && <p className="notice text">Your reply: {review.reply}</p>}
      {children}
    </li>
  );
}

function ReplyForm({ review: { id, reply = '' } }: { review: ModeratedReview }): ReactNode {
  const save = useSave();
  async function submit({ value }: Submission): Promise<void> {
    await save(
      send(() =>
        admin.reviews[':id'].$patch({
          param: { id: String(id) },
          json: { reply: value('reply'), was: reply },
        }),
      ),
    );
    toast('Reply saved');
  }
  return (
    <details>
      <summary className="text-button">{reply ? 'Change the reply' : 'Reply'}</summary>
      <ActionForm action="Save Reply" quiet saved={reply} submit={submit}>
        {({ field }) => (
          <TextField
            {...field('reply', 'Your reply, which everyone will see')}
            rows={3}
            defaultValue={reply}
          />
        )}
      </ActionForm>
    </details>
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
