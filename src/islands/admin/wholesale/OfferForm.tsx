import { type ReactNode, useState } from 'react';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { Sums } from '../../../components/orders/OrderSummary.tsx';
import { describeItem } from '../../../domain/catalogue/product.ts';
import { formatMoney, parseDollars } from '../../../domain/money.ts';
import { totalsRows } from '../../../domain/pricing/pricing.ts';
import { MOST_UNITS_PER_SIZE, priceBulk } from '../../../domain/wholesale/bulk.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../../domain/wholesale/quote.stored.ts';
import { totalsOf } from '../../../domain/wholesale/quote.ts';
import { valuesOf } from '../../form-values.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';

function revisionIn(form: HTMLFormElement, { lines, revision }: Quote): Revision {
  const value = valuesOf(form);
  const cents = (name: string): number => parseDollars(value(name)) ?? 0;
  return {
    revision,
    lines: lines.map(({ sku }, index) => ({
      sku,
      quantity: Number(value(`lines[${index}].quantity`)),
      unitPrice: cents(`lines[${index}].unitPrice`),
    })),
    terms: { discountPercent: Number(value('terms.discountPercent')), shipping: cents('terms.shipping') },
    note: value('note'),
    shipBy: value('shipBy'),
    expiresOn: value('expiresOn'),
    fromShelf: value('fromShelf') !== '',
    send: value('send') !== '',
  };
}

export function OfferForm({
  quote,
  save,
}: {
  quote: Quote;
  save(revision: Revision): Promise<void>;
}): ReactNode {
  const [{ totals, send }, setPreview] = useState({ totals: totalsOf(quote), send: true });

  function preview(form: HTMLFormElement): void {
    const { lines, terms, send } = revisionIn(form, quote);
    setPreview({ totals: priceBulk(lines, terms), send });
  }

  return (
    <ActionForm
      action={send ? 'Send Quote' : 'Save Draft'}
      onChange={preview}
      submit={({ form }) => save(revisionIn(form, quote))}
    >
      {({ field }) => (
        <>
          {quote.lines.map((line, index) => (
            <div className="quote-line" role="group" aria-label={describeItem(line)} key={line.sku}>
              <p>{describeItem(line)}</p>
              <Field
                {...field(`lines[${index}].quantity`, 'Quantity')}
                type="number"
                min={0}
                max={MOST_UNITS_PER_SIZE}
                defaultValue={line.quantity}
                required
              />
              <MoneyField
                {...field(`lines[${index}].unitPrice`, 'Unit price')}
                cents={line.unitPrice}
                required
              />
            </div>
          ))}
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
            <Field
              {...field('expiresOn', 'Valid through')}
              type="date"
              defaultValue={quote.expiresOn}
              required
            />
          </div>
          <TextField {...field('note', 'Note to the buyer')} rows={2} defaultValue={quote.note} />
          <div>
            <label className="check">
              <input type="checkbox" name="fromShelf" defaultChecked={quote.fromShelf} /> From the shelf: take
              it out of retail stock
            </label>
            <label className="check">
              <input type="checkbox" name="send" defaultChecked /> E-mail it to the buyer, ready to pay
            </label>
          </div>
        </>
      )}
    </ActionForm>
  );
}
