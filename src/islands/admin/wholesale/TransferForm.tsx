import type { ReactNode } from 'react';
import { asApiError, refusal, send } from '../../../client/api.ts';
import type { Customer } from '../../../domain/customers/customer.stored.ts';
import { formatMoney } from '../../../domain/money.ts';
import { priceBulk } from '../../../domain/wholesale/bulk.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import type { QuoteView } from '../../../domain/wholesale/quote-view.ts';
import { CustomerFields, readCustomer } from '../../address/CustomerFields.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useTaxedTotal } from '../parts/use-taxed-total.ts';
import { changesTerms } from './offer.ts';
import { quoteApi, type QuoteFormProps } from './quote-form.ts';

interface Props extends QuoteFormProps {
  /** The current values of the offer form, saved or not. The order is made on these terms. */
  draft: Revision | null;
  checkDraft(): boolean;
}

export function TransferForm({ quote, param, save, draft, checkDraft }: Props): ReactNode {
  const { business } = quote;
  const { lines, terms } = draft ?? quote;
  const { total, learnFrom } = useTaxedTotal(priceBulk(lines, terms).total);

  /** Saves the draft first if it changes the quote's terms, and then records the bank transfer. */
  async function recordTransfer(customer: Customer): Promise<QuoteView> {
    const json = draft && changesTerms(draft, quote) && { ...draft, revision: quote.revision, send: false };
    const { revision } = json ? await send(() => quoteApi.$put({ param, json })) : quote;
    return send(() => quoteApi.transfer.$post({ param, json: { ...customer, revision, seenTotal: total } }))
      .catch(learnFrom)
      .catch((cause: unknown) => {
        const error = asApiError(cause);
        if (!json || quote.status !== 'sent' || error.isUnanswered) throw error;
        throw refusal(
          `${error.userMessage} Your changes are saved as a draft, which the buyer cannot pay until you send it.`,
        );
      });
  }

  return (
    <details className="disclosure">
      <summary>Paid by bank transfer</summary>
      <ActionForm
        action={`Mark ${formatMoney(total)} Paid`}
        saved=""
        deliberate
        submit={async ({ form }) => {
          if (checkDraft()) await save(recordTransfer(readCustomer(form)), 'Order made');
        }}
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
