import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { TextField } from '../../../components/forms/Field.tsx';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

export function NoteForm({ order, param, save }: OrderFormProps<PackingOrder>): ReactNode {
  return (
    <ActionForm
      action="Save Note"
      quiet
      saved={order.note}
      submit={({ value }) =>
        save(
          send(() => orderApi.note.$put({ param, json: { note: value('note'), was: order.note } })),
          'Note saved',
        )
      }
    >
      {({ field }) => (
        <>
          <TextField {...field('note', 'Note for staff')} rows={2} defaultValue={order.note} />
          {order.note && order.noteBy && <p className="small muted">Last saved by {order.noteBy}</p>}
        </>
      )}
    </ActionForm>
  );
}
