import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { TextField } from '../../../components/forms/Field.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { quoteApi, type QuoteFormProps } from './quote-form.ts';

export function DeclineForm({ quote: { revision }, param, save }: QuoteFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>Decline</summary>
      <ActionForm
        action="Decline Quote"
        quiet
        saved=""
        submit={({ value }) =>
          save(
            send(() => quoteApi.decline.$post({ param, json: { revision, note: value('note') } })),
            'Quote declined',
          )
        }
      >
        {({ field }) => <TextField {...field('note', 'Reason, for the buyer')} rows={2} />}
      </ActionForm>
    </details>
  );
}
