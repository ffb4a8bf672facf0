import { useState, type ReactNode } from 'react';
import { send } from '../../../../client/api.ts';
import { Check } from '../../../../components/forms/Check.tsx';
import { describeItems } from '../../../../domain/orders/item-words.ts';
import { linesFromShelf } from '../../../../domain/orders/order.ts';
import { linesIn, unitsByLine, unitsToShip } from '../../../../domain/orders/units.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from '../order-form.ts';

export function CancelForm({ order, param, save }: OrderFormProps): ReactNode {
  const isCounted = linesFromShelf(order).length > 0;
  const [restock, setRestock] = useState(isCounted);
  const items = linesIn(order, unitsByLine(order, unitsToShip));
  if (items.length === 0) return null;

  return (
    <ActionForm
      action={order.shipments.length > 0 ? 'Cancel the Rest' : 'Cancel Order'}
      deliberate
      submit={() =>
        save(
          send(() => orderApi.cancel.$post({ param, json: { restock, version: order.version } })),
          'Cancelled. No money has moved.',
        )
      }
    >
      {() => (
        <>
          <p>{describeItems(items)} will not ship. No money moves, and the shopper is told.</p>
          {isCounted && (
            <Check checked={restock} onChange={setRestock}>
              Put them back in stock
            </Check>
          )}
        </>
      )}
    </ActionForm>
  );
}
