import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { formatMoney } from '../../../domain/money.ts';
import { totalsOf } from '../../../domain/wholesale/quote.ts';
import { CustomerFields, customerIn } from '../../checkout/CustomerFields.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { quoteApi, type QuoteFormProps } from './quote-form.ts';

export function TransferForm({ quote, param, done }: QuoteFormProps): ReactNode {
  const { revision, business } = quote;
  return (
    <details className="disclosure">
      <summary>Paid by bank transfer</summary>
      <ActionForm
        action={`Mark ${formatMoney(totalsOf(quote).total)} Paid`}
        submit={async ({ form }) =>
          done(
            await send(quoteApi.transfer.$post({ param, json: { ...customerIn(form), revision } })),
            'Order made',
          )
        }
      >
        {({ errors }) => (
          <CustomerFields
            known={{
              profile: { name: business.contactPerson, email: business.email },
              address: null,
            }}
            errors={errors}
          />
        )}
      </ActionForm>
    </details>
  );
}
