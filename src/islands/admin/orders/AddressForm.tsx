import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { addressLines } from '../../../domain/orders/order-words.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import { CustomerFields, readCustomer } from '../../address/CustomerFields.tsx';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

export function AddressForm({ order, param, save }: OrderFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>
        {isPickUp(order) ? 'Correct the name or e-mail, or ship it instead' : 'Correct the address'}
      </summary>
      {isPickUp(order) && (
        <p className="small muted">
          With any address but the shop's, it becomes a parcel. No shipping is charged.
        </p>
      )}
      <ActionForm
        action="Save Address"
        saved={order.customer ? [order.customer.email, ...addressLines(order.customer)].join(', ') : ''}
        submit={({ form }) => {
          const json = { ...readCustomer(form), was: order.customer };
          return save(
            send(() => orderApi.customer.$put({ param, json })),
            'Address saved',
          );
        }}
      >
        {({ errors }) => (
          <CustomerFields
            known={{ profile: order.customer, address: order.customer?.address ?? null }}
            errors={errors}
          />
        )}
      </ActionForm>
    </details>
  );
}
