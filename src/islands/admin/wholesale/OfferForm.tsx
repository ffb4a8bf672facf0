import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { send } from '../../../client/api.ts';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { Sums } from '../../../components/orders/Sums.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Totals } from '../../../domain/pricing/line.stored.ts';
import { totalsRows, unitCount } from '../../../domain/pricing/pricing.ts';
import { MAX_UNITS_PER_SIZE, priceBulk } from '../../../domain/wholesale/bulk.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import { inQuoteOrder, totalsOf } from '../../../domain/wholesale/quote.ts';
import { countOf } from '../../../domain/words.ts';
import type { FormState, Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { AddLine, type OfferLine } from './AddLine.tsx';
import { revisionIn } from './offer.ts';
import { quoteApi, type QuoteFormProps } from './quote-form.ts';

interface Props extends QuoteFormProps {
  form: RefObject<HTMLFormElement | null>;
  /** The form's current values. The parent holds them, because the bank transfer form needs them too. */
  draft: Revision | null;
  onDraft(): void;
}

export function OfferForm({ quote, param, save, form, draft, onDraft }: Props): ReactNode {
  function revise(submission: Submission): Promise<void> {
    const json = revisionIn(submission.form, quote.revision);
    return save(
      send(() => quoteApi.$put({ param, json })),
      json.send ? 'Quote sent' : 'Saved, but not sent',
    );
  }

  return (
    <ActionForm
      ref={form}
      action={draft?.send === false ? 'Save Draft' : 'Send Quote'}
      saved={`revision ${quote.revision}, ${countOf(unitCount(quote.lines), 'item')} for ${formatMoney(totalsOf(quote).total)}.`}
      deliberate
      submit={revise}
    >
      {({ field }) => (
        <Fields
          quote={quote}
          field={field}
          totals={priceBulk((draft ?? quote).lines, (draft ?? quote).terms)}
          onDraft={onDraft}
        />
      )}
    </ActionForm>
  );
}

function Fields({
  quote: latest,
  field,
  totals,
  onDraft,
}: Pick<Props, 'quote' | 'onDraft'> & Pick<FormState, 'field'> & { totals: Totals }): ReactNode {
  // Keep the quote as it was when the fields were filled in. Otherwise a newer `quote` prop would change the
  // default values of fields that staff have not edited.
  const [quote] = useState(latest);
  const { salesTax } = useSettings();
  const [lines, setLines] = useState<OfferLine[]>(() => inQuoteOrder(quote.lines));
  useEffect(onDraft, [onDraft, lines]);

  return (
    <div className="stack" onChange={onDraft}>
      {lines.map((line, index) => (
        <div className="quote-line" role="group" aria-label={describeItem(line)} key={line.sku}>
          <p>{describeItem(line)}</p>
          <input type="hidden" name="sku" value={line.sku} />
          <Field
            {...field(`lines[${index}].quantity`, 'Quantity')}
            type="number"
            min={0}
            max={MAX_UNITS_PER_SIZE}
            defaultValue={line.quantity}
            required
          />
          <MoneyField {...field(`lines[${index}].unitPrice`, 'Unit price')} cents={line.unitPrice} required />
        </div>
      ))}
      <AddLine lines={lines} onAdd={(line) => setLines([...lines, line])} />
      <div className="fields">
        <Field
          {...field('terms.discountPercent', 'Discount (%)')}
          type="number"
          min={0}
          max={99}
          defaultValue={quote.terms.discountPercent}
          required
        />
        <MoneyField {...field('terms.shipping', 'Shipping')} cents={quote.terms.shipping} required />
      </div>
      <Sums rows={totalsRows(totals)} total={formatMoney(totals.total)} />
      <div className="fields">
        <Field {...field('shipBy', 'Ship by')} type="date" defaultValue={quote.shipBy} required />
        <Field {...field('expiresOn', 'Valid through')} type="date" defaultValue={quote.expiresOn} required />
      </div>
      <TextField
        {...field('note', 'Note to the buyer')}
        rows={2}
        defaultValue={quote.status === 'declined' ? '' : quote.note}
      />
      <div>
        <label className="check">
          <input type="checkbox" name="fromShelf" defaultChecked={quote.fromShelf} /> From the shelf: take it
          out of retail stock
        </label>
        {(salesTax || quote.taxExempt) && (
          <label className="check">
            <input type="checkbox" name="taxExempt" defaultChecked={quote.taxExempt} /> No sales tax: we hold
            their resale certificate
          </label>
        )}
        <label className="check">
          <input type="checkbox" name="send" defaultChecked /> E-mail it to the buyer, ready to pay
        </label>
      </div>
    </div>
  );
}
