import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { CustomerFields, customerIn } from '../../checkout/CustomerFields.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function AddressForm({ order, param, done }: OrderFormProps): ReactNode {
  return (
    <details className="disclosure">
      <summary>Correct the address</summary>
      <ActionForm
        action="Save Address"
        submit={async ({ form }) =>
          done(await send(orderApi.customer.$put({ param, json: customerIn(form) })), 'Address saved')
        }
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
