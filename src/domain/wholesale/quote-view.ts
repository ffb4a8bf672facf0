// A quote as the API shows it to the shop's owners. Every field is listed here, so that a change to what is
// stored does not change the API's responses.
import { pick } from '../pick.ts';
import type { Quote, QuoteRow } from './quote.stored.ts';

const QUOTE_FIELDS = [
  'serial',
  'number',
  'token',
  'requestedAt',
  'revision',
  'status',
  'business',
  'lines',
  'terms',
  'note',
  'shipBy',
  'expiresOn',
  'fromShelf',
  'taxExempt',
  'isRetail',
  'settles',
  'order',
  'charged',
  'history',
] as const;
const ROW_FIELDS = [
  'serial',
  'number',
  'revision',
  'status',
  'expiresOn',
  'requestedAt',
  'company',
  'units',
  'total',
] as const;

export type QuoteView = Pick<Quote, (typeof QUOTE_FIELDS)[number]>;
export type ListedQuote = Pick<QuoteRow, (typeof ROW_FIELDS)[number]>;

export function viewQuote(quote: Quote): QuoteView {
  return pick(quote, QUOTE_FIELDS);
}

export function viewQuoteRow(row: QuoteRow): ListedQuote {
  return pick(row, ROW_FIELDS);
}
