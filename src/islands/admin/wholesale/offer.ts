import { parseDollars } from '../../../domain/money.ts';
import { pick } from '../../../domain/pick.ts';
import { isSame } from '../../../domain/same.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import type { QuoteView } from '../../../domain/wholesale/quote-view.ts';
import { valuesOf } from '../../form-values.ts';

/**
 * Reads the offer form's current values, saved or not, as an edit of the quote. `revision` is the quote's
 * revision number, which the server checks to detect a conflict.
 */
export function revisionIn(form: HTMLFormElement, revision: number): Revision {
  const value = valuesOf(form);
  const cents = (name: string): number => parseDollars(value(name)) ?? 0;
  return {
    revision,
    lines: new FormData(form).getAll('sku').map((sku, index) => ({
      sku: String(sku),
      quantity: Number(value(`lines[${index}].quantity`)),
      unitPrice: cents(`lines[${index}].unitPrice`),
    })),
    terms: { discountPercent: Number(value('terms.discountPercent')), shipping: cents('terms.shipping') },
    note: value('note'),
    shipBy: value('shipBy'),
    expiresOn: value('expiresOn'),
    fromShelf: value('fromShelf') !== '',
    taxExempt: value('taxExempt') !== '',
    send: value('send') !== '',
  };
}

/** Whether the draft differs from the saved quote. The draft's `send` and `revision` fields are ignored. */
export function changesTerms(draft: Revision, quote: QuoteView): boolean {
  const orderTermsOf = (offer: Revision | QuoteView): unknown => [
    Object.fromEntries(offer.lines.map(({ sku, quantity, unitPrice }) => [sku, [quantity, unitPrice]])),
    pick(offer, ['terms', 'shipBy', 'fromShelf', 'note', 'taxExempt', 'expiresOn']),
  ];
  return !isSame(orderTermsOf(draft), orderTermsOf(quote));
}
