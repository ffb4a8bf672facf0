import { admin } from '../../../client/admin/admin-api.ts';
import type { Quote } from '../../../domain/wholesale/quote.stored.ts';
import type { SaveRecord } from '../data/use-save-record.ts';

export const quoteApi = admin.quotes[':serial'];

/** The props of each form on a quote's screen: offer, bank transfer and decline. */
export interface QuoteFormProps {
  quote: Quote;
  param: { serial: string };
  save: SaveRecord<Quote>;
}
