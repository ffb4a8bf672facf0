import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { addressLines } from '../../../domain/orders/order-words.ts';
import { CustomerFields, customerIn } from '../../checkout/CustomerFields.tsx';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

export function AddressForm({ order, param, save }: OrderFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>Correct the address</summary>
      <ActionForm
        action="Save Address"
        saved={order.customer ? [order.customer.email, ...addressLines(order.customer)].join(', ') : ''}
        submit={({ form }) => {
          const json = { ...customerIn(form), was: order.customer };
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
