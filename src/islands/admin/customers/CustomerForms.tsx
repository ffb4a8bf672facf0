import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { download } from '../../../client/admin/download.ts';
import { toast } from '../../../client/toast.ts';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { formatMoney, sum } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { CustomerPage } from '../../../server/admin/customers.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { navigate } from '../navigation/screens.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useAdmin } from '../parts/admin-context.ts';

const customerApi = admin.customers[':id'];

export function TagsAndNote({ customer: { id, tags, note } }: { customer: CustomerPage }): ReactNode {
  const save = useSave();

  async function submit({ value }: Submission): Promise<void> {
    const typed = value('tags')
      .split(',')
      .map((tag) => tag.trim())
      .filter(Boolean);
    const json = { tags: typed, note: value('note'), was: { tags, note } };
    await save(send(() => customerApi.$patch({ param: { id }, json })));
    toast('Saved');
  }

  return (
    <ActionForm
      action="Save"
      quiet
      saved={[tags.join(', '), note].filter(Boolean).join('. ')}
      submit={submit}
    >
      {({ field }) => (
        <>
          <Field
            {...field('tags', 'Tags, with commas between')}
            autoComplete="off"
            defaultValue={tags.join(', ')}
          />
          <TextField {...field('note', 'Note for staff')} rows={3} defaultValue={note} />
        </>
      )}
    </ActionForm>
  );
}

/** Buttons with which staff export a customer's personal data or, if they are an owner, erase it. */
export function CustomerData({
  customer: { id, email, giftCards, isBeingErased },
}: {
  customer: CustomerPage;
}): ReactNode {
  const save = useSave();
  const isOwner = useAdmin().actor.role === 'owner';
  const owed = sum(giftCards.map(({ balance }) => balance));

  async function erase(): Promise<void> {
    if (!confirm(`Erase ${email} for good?`)) return;
    await save(send(() => customerApi.$patch({ param: { id }, json: { erase: true } })));
    toast('Erasing', 'It can take a few minutes.');
    navigate(adminPaths.customers, { replace: true });
  }

  return (
    <details className="disclosure">
      <summary>{isOwner ? 'Export or erase their data' : 'Export their data'}</summary>
      <div className="stack">
        <ActionForm
          action="Export Data"
          quiet
          submit={() =>
            download(customerApi.$get({ param: { id }, query: { download: 'true' } }), 'customer.json')
          }
        />
        {isOwner && (
          <ActionForm action="Erase Customer" quiet deliberate disabled={isBeingErased} submit={erase}>
            {() => (
              <p className="small muted">
                Erasing removes their name, addresses, messages and reviews, and no backup brings them back.
                Their orders keep their figures.{' '}
                {owed > 0 && `The ${formatMoney(owed)} on their gift cards can still be spent.`}
              </p>
            )}
          </ActionForm>
        )}
      </div>
    </details>
  );
}
