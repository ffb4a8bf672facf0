import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { TextField } from '../../../components/forms/Field.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function NoteForm({ order, param, done }: OrderFormProps): ReactNode {
  return (
    <ActionForm
      action="Save Note"
      quiet
      submit={async ({ value }) =>
        done(await send(orderApi.note.$put({ param, json: { note: value('note') } })), 'Note saved')
      }
    >
      {({ field }) => <TextField {...field('note', 'Note for staff')} rows={2} defaultValue={order.note} />}
    </ActionForm>
  );
}
