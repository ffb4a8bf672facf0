import { admin } from '../../../client/admin/admin-api.ts';
import type { QuoteView } from '../../../domain/wholesale/quote-view.ts';
import type { SaveRecord } from '../data/use-save-record.ts';

export const quoteApi = admin.quotes[':serial'];

/** The props of each form on a quote's screen: offer, bank transfer and decline. */
export interface QuoteFormProps {
  quote: QuoteView;
  param: { serial: string };
  save: SaveRecord<QuoteView>;
}
