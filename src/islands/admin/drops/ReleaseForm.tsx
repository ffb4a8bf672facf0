import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Field } from '../../../components/forms/Field.tsx';
import { countOf } from '../../../domain/words.ts';
import type { Submission } from '../../use-form.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';

/** A form that sets one release time for all the products in the saved version of a collection. */
export function ReleaseForm({ productIds }: { productIds: number[] }): ReactNode {
  const { timeZone } = useSettings();
  const save = useSave();
  async function submit({ value }: Submission): Promise<void> {
    await save(send(() => admin.drops.$post({ json: { productIds, releaseAt: value('releaseAt') } })));
    toast('Release time set', 'Early access and the announcement are under Drops.');
  }
  return (
    <details className="disclosure">
      <summary>Release these {countOf(productIds.length, 'product')} at one time</summary>
      <ActionForm action="Set Release Time" quiet submit={submit}>
        {({ field }) => (
          <>
            <Field {...field('releaseAt', `Release time (${timeZone})`)} type="datetime-local" required />
            <p className="small muted">
              Until then none of them can be bought, including any that is on sale now.
            </p>
          </>
        )}
      </ActionForm>
    </details>
  );
}
