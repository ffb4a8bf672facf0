import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { warningsAboutMove } from '../../../domain/fulfilment/corrections.ts';
import { addressLines } from '../../../domain/orders/order-words.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import { isGiftCardsOnly } from '../../../domain/pricing/gift-card-line.ts';
import { CustomerFields, readCustomer, ProfileFields } from '../../address/CustomerFields.tsx';
import { orderApi, type OrderFormProps } from '../fulfilment/order-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';

export function AddressForm({ order, param, save }: OrderFormProps): ReactNode {
  const settings = useSettings();
  const { askedAddress } = order;
  const shown = order.customer && { ...order.customer, ...askedAddress };
  const hasNoAddress = order.customer && isGiftCardsOnly(order.lines);
  const summary = isPickUp(order) ? 'Correct the name or e-mail, or ship it instead' : 'Correct the address';
  return (
    <details className="disclosure" open={askedAddress && true}>
      <summary>{hasNoAddress ? 'Correct the name or e-mail' : summary}</summary>
      {isPickUp(order) && (
        <p className="small muted">
          With any address but the shop's, it becomes a parcel. No shipping is charged.
        </p>
      )}
      {askedAddress && (
        <p className="small muted">
          This is the address that the shopper asked for. Saving it charges and refunds nothing.
        </p>
      )}
      <ActionForm
        action="Save Address"
        saved={order.customer ? [order.customer.email, ...addressLines(order.customer)].join(', ') : ''}
        submit={({ form }) => {
          const json = { ...readCustomer(form), was: order.customer };
          return save(
            send(() => orderApi.customer.$put({ param, json })),
            (changed) =>
              [
                'Address saved',
                ...(changed.customer ? warningsAboutMove(order, changed.customer.address, settings) : []),
              ].join('. '),
          );
        }}
      >
        {({ errors }) =>
          hasNoAddress ? (
            <ProfileFields known={shown} errors={errors} />
          ) : (
            <CustomerFields
              key={JSON.stringify(askedAddress)}
              known={{ profile: shown, address: shown?.address ?? null }}
              errors={errors}
            />
          )
        }
      </ActionForm>
    </details>
  );
}
