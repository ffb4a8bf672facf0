import type { Day } from '../dates.ts';
import type { Totals } from '../pricing/line.stored.ts';
import { unitCount } from '../pricing/pricing.ts';
import { Refusal } from '../refusal.ts';
import { priceBulk } from './bulk.ts';
import type { Revision } from './quote.schema.ts';
import type { Quote, QuoteRow } from './quote.stored.ts';

export type QuoteState = Quote['status'] | 'expired';

/** Why a quote in any other state than "sent" cannot be paid, as its buyer is told. */
export const UNPAYABLE: Record<Exclude<QuoteState, 'sent'>, string> = {
  requested: 'We are working on this quote, and will e-mail you when it is ready to accept.',
  declined: 'We are not able to take on this order.',
  expired: 'This quote has expired. Write to us and we will renew it.',
  paid: 'This quote has been paid.',
};

/** A quote as its buyer sees it. */
export interface BuyersQuote extends Pick<Quote, 'number' | 'revision' | 'business' | 'order'> {
  state: QuoteState;
  /** Null while staff are working on it. */
  offer: (Pick<Quote, 'lines' | 'note' | 'shipBy' | 'expiresOn'> & { totals: Totals }) | null;
}

export function stateOf({ status, expiresOn }: Pick<Quote, 'status' | 'expiresOn'>, today: Day): QuoteState {
  return status === 'sent' && today > expiresOn ? 'expired' : status;
}

export function totalsOf({ lines, terms }: Pick<Quote, 'lines' | 'terms'>): Totals {
  return priceBulk(lines, terms);
}

export function quoteRowOf(quote: Quote): QuoteRow {
  const { serial, number, revision, status, expiresOn, requestedAt } = quote;
  const figures = {
    company: quote.business.companyName,
    units: unitCount(quote.lines),
    total: totalsOf(quote).total,
  };
  return { serial, number, revision, status, expiresOn, requestedAt, ...figures };
}

export function quotePath({ serial, token }: Quote): string {
  return `/quote?key=${serial}-${token}`;
}

export function buyersQuote(quote: Quote, today: Day): BuyersQuote {
  const { number, revision, business, order, lines, note, shipBy, expiresOn } = quote;
  const state = stateOf(quote, today);
  const offer =
    state === 'requested' || state === 'declined'
      ? null
      : { lines, note, shipBy, expiresOn, totals: totalsOf(quote) };
  return { number, revision, business, order, state, offer };
}

/** Refuses unless this very revision is on offer today. */
export function requirePayable(quote: Quote, revision: number, today: Day): void {
  const state = stateOf(quote, today);
  if (state !== 'sent') throw new Refusal('quote_changed', UNPAYABLE[state]);
  if (revision !== quote.revision)
    throw new Refusal('quote_changed', 'This quote has been revised. Please look it over again.');
}

/** Refuses a change by staff who were not looking at the latest revision, or to a quote that is paid. */
export function requireOpen(quote: Quote, revision: number): void {
  if (quote.status === 'paid') throw new Refusal('quote_changed', UNPAYABLE.paid);
  if (revision !== quote.revision)
    throw new Refusal('quote_changed', 'Someone else has changed this quote. Open it again.');
}

/** Saved without sending, it goes back to being a request, which cannot be paid. */
export function revise(
  quote: Quote,
  { lines: changes, send, revision, ...offer }: Revision,
  today: Day,
): Quote {
  requireOpen(quote, revision);
  if (changes.some(({ sku }) => !quote.lines.some((line) => line.sku === sku))) {
    throw new Refusal('unknown_variant', 'This quote has no such item.');
  }
  const lines = quote.lines
    .map((line) => ({ ...line, ...changes.find(({ sku }) => sku === line.sku) }))
    .filter(({ quantity }) => quantity > 0);
  if (lines.length === 0) throw new Refusal('invalid_request', 'A quote needs at least one item.');
  if (send && offer.expiresOn < today)
    throw new Refusal('invalid_request', 'The expiry date has already passed.');
  return { ...quote, ...offer, lines, status: send ? 'sent' : 'requested', revision: revision + 1 };
}

export function decline(quote: Quote, revision: number, note: string): Quote {
  requireOpen(quote, revision);
  return { ...quote, note, status: 'declined', revision: revision + 1 };
}
