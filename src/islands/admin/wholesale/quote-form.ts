import { api } from '../../../client/api.ts';
import type { Quote } from '../../../domain/wholesale/quote.stored.ts';

export const quoteApi = api.admin.quotes[':serial'];

/** What the forms that close a quote are given. */
export interface QuoteFormProps {
  quote: Quote;
  param: { serial: string };
  /** Shows the changed quote, and says what was done. */
  done(quote: Quote, message: string): void;
}
