import { admin } from '../../../client/admin/admin-api.ts';
import type { Quote } from '../../../domain/wholesale/quote.stored.ts';
import type { SaveRecord } from '../data/use-save-record.ts';

export const quoteApi = admin.quotes[':serial'];

/** What the forms that close a quote are given. */
export interface QuoteFormProps {
  quote: Quote;
  param: { serial: string };
  save: SaveRecord<Quote>;
}
