import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { orderPath } from '../../../domain/orders/order.ts';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { CopyField } from '../parts/CopyField.tsx';

/**
 * Lets staff copy the link to the shopper's order page, or resend the confirmation e-mail, for a shopper who
 * cannot find their order.
 */
export function ShopperLink({ order, param, save }: OrderFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>Resend the confirmation, or copy its link</summary>
      <div className="stack">
        <CopyField label="The shopper's link" value={location.origin + orderPath(order)} action="Copy Link" />
        <p className="small muted">
          Whoever has it can see and change this order, so give it only to the shopper.
        </p>
        {order.customer && (
          <ActionForm
            action="Resend Confirmation"
            quiet
            submit={({ id }) =>
              save(
                send(() => orderApi.customer.$put({ param, json: { id, resend: true } })),
                `Sent to ${order.customer?.email}`,
              )
            }
          />
        )}
      </div>
    </details>
  );
}
