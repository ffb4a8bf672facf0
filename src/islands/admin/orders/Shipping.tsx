import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { trackingText } from '../../../components/orders/OrderProgress.tsx';
import { formatDay } from '../../../domain/dates.ts';
import { canMove } from '../../../domain/orders/order-status.ts';
import { CARRIERS } from '../../../domain/orders/shipment.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function Shipping({
  order: { status, shipment, shipBy },
  param,
  save,
}: OrderFormProps<PackingOrder>): ReactNode {
  if (!canMove(status, 'Shipped')) return null;

  async function ship({ value }: Submission): Promise<void> {
    const carrier = CARRIERS.find((name) => name === value('carrier')) ?? 'Other';
    const json = { carrier, trackingNumber: value('trackingNumber'), was: shipment };
    await save(
      send(() => orderApi.ship.$post({ param, json })),
      'Shipped. The shopper gets the tracking number by e-mail.',
    );
  }

  return (
    <section className="stack">
      <h2 className="label">{shipment ? 'On its way' : `Ship by ${formatDay(shipBy)}`}</h2>
      {canMove(status, 'Delivered') && (
        <ActionForm
          action="Mark Delivered"
          submit={() =>
            save(
              send(() => orderApi.deliver.$post({ param })),
              'Delivered',
            )
          }
        />
      )}
      <ActionForm
        action={shipment ? 'Correct Tracking' : 'Mark Shipped'}
        quiet={shipment !== null}
        saved={shipment ? trackingText(shipment) : ''}
        submit={ship}
      >
        {({ field }) => (
          <div className="fields">
            <SelectField {...field('carrier', 'Carrier')} defaultValue={shipment?.carrier}>
              {CARRIERS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </SelectField>
            <Field
              {...field('trackingNumber', 'Tracking number')}
              required
              autoComplete="off"
              defaultValue={shipment?.trackingNumber}
            />
          </div>
        )}
      </ActionForm>
    </section>
  );
}
