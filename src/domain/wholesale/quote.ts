import { compareSizes } from '../catalogue/size-order.ts';
import { dayOf, formatDay, latestOf, type Day } from '../dates.ts';
import type { OrderLine, Totals } from '../pricing/line.stored.ts';
import { preOrderDay } from '../pricing/line.ts';
import { unitCount } from '../pricing/pricing.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.schema.ts';
import { priceBulk } from './bulk.ts';
import type { Revision } from './quote.schema.ts';
import type { Quote, QuoteRow } from './quote.stored.ts';
import { isStale, requireUnchanged } from '../stale-edits.ts';

export const QUOTES_PER_PAGE = 100;

export type QuoteState = Quote['status'] | 'expired';

/** For each state but "sent", the message that tells the buyer why the quote cannot be paid. */
export const UNPAYABLE: Record<Exclude<QuoteState, 'sent'>, string> = {
  requested: 'We are working on this quote, and will e-mail you when it is ready to accept.',
  declined: 'We are not able to take on this order.',
  expired: 'This quote has expired. Write to us and we will renew it.',
  paid: 'This quote has been paid.',
};

const BEING_PAID = 'A bank transfer for this quote is being recorded.';

export function whyUnpayable(state: keyof typeof UNPAYABLE, isRetail: boolean): string {
  if (!isRetail) return UNPAYABLE[state];
  return state === 'paid'
    ? 'This order has been paid.'
    : 'This link can no longer be paid. Write to us for a new one.';
}

/** A quote as its buyer sees it. */
export interface BuyersQuote extends Pick<Quote, 'number' | 'revision' | 'business' | 'order' | 'isRetail'> {
  state: QuoteState;
  requestedOn: Day;
  /** Whether sales tax is added to the offer's total when it is paid. */
  addsTax: boolean;
  /** Why staff declined it, if they did and said why. */
  reason: string;
  /**
   * The goods and prices on offer. Null while staff are working on the quote, or if they have declined it.
   */
  offer:
    | (Pick<Quote, 'lines' | 'note' | 'shipBy' | 'expiresOn'> & { discountPercent: number; totals: Totals })
    | null;
}

export function stateOf({ status, expiresOn }: Pick<Quote, 'status' | 'expiresOn'>, today: Day): QuoteState {
  return status === 'sent' && today > expiresOn ? 'expired' : status;
}

export function totalsOf({ lines, terms }: Pick<Quote, 'lines' | 'terms'>): Totals {
  return priceBulk(lines, terms);
}

export const PLUS_TAX = 'Plus sales tax, where it applies.';

export function addsTax(
  { taxExempt, status }: Pick<Quote, 'taxExempt' | 'status'>,
  { salesTax }: Settings,
): boolean {
  return salesTax && !taxExempt && status !== 'paid';
}

/**
 * The quote's lines as its buyer sees them. A wholesale order has a single ship date, so each pre-ordered line
 * shows that date: the later of `shipBy` and the latest pre-order date.
 */
export function quotedLines({ lines, shipBy, isRetail }: Quote): OrderLine[] {
  const day = latestOf(shipBy, preOrderDay(lines));
  return isRetail ? lines : lines.map((line) => (line.shipsOn ? { ...line, shipsOn: day } : line));
}

export function quoteRowOf(quote: Quote): QuoteRow {
  const { serial, number, revision, status, expiresOn, requestedAt } = quote;
  const figures = {
    company: quote.isRetail
      ? `Pay link${quote.business.contactPerson && ` for ${quote.business.contactPerson}`}`
      : quote.business.companyName,
    units: unitCount(quote.lines),
    total: totalsOf(quote).total,
  };
  return { serial, number, revision, status, expiresOn, requestedAt, ...figures };
}

export function quotePath({ serial, token }: Pick<Quote, 'serial' | 'token'>): string {
  return `/quote?key=${serial}-${token}`;
}

export function buyersQuote(quote: Quote, today: Day, settings: Settings): BuyersQuote {
  const { number, revision, business, order, isRetail, note, shipBy, expiresOn } = quote;
  const state = stateOf(quote, today);
  const offer =
    state === 'requested' || state === 'declined'
      ? null
      : {
          lines: quotedLines(quote),
          note,
          shipBy,
          expiresOn,
          discountPercent: quote.terms.discountPercent,
          totals: quote.charged ?? totalsOf(quote),
        };
  return {
    number,
    revision,
    business,
    order,
    isRetail,
    state,
    requestedOn: dayOf(quote.requestedAt, settings.timeZone),
    addsTax: addsTax(quote, settings),
    reason: state === 'declined' ? note : '',
    offer,
  };
}

/**
 * Throws a refusal unless the quote can be paid today and has not changed since the buyer saw it. `revision` is
 * the quote's revision number as the buyer saw it.
 */
export function requirePayable(quote: Quote, revision: number, today: Day): void {
  const state = stateOf(quote, today);
  if (state !== 'sent') throw new Refusal('quote_changed', whyUnpayable(state, quote.isRetail));
  if (quote.transfer) throw new Refusal('quote_changed', BEING_PAID);
  if (isStale({ seen: revision, current: quote.revision }))
    throw new Refusal('quote_changed', 'This quote has been revised. Please look it over again.');
}

/**
 * Throws a refusal if staff must not change the quote: it is paid, a bank transfer is being recorded, or
 * `revision`, the revision number that staff saw, is out of date.
 */
export function requireOpen(quote: Quote, revision: number): void {
  if (quote.status === 'paid') throw new Refusal('quote_changed', UNPAYABLE.paid);
  if (quote.transfer) throw new Refusal('quote_changed', BEING_PAID);
  requireUnchanged('this quote', { seen: revision, current: quote.revision }, 'quote_changed');
}

/**
 * Applies an edit by staff. A quote that is saved without being sent goes back to 'requested', and cannot be
 * paid. `lineFor` builds the line for a SKU that the quote does not have yet.
 */
export function revise(
  quote: Quote,
  { lines: changes, send, revision, ...offer }: Revision,
  today: Day,
  lineFor: (sku: string) => OrderLine,
): Quote {
  requireOpen(quote, revision);
  const added = changes.filter(
    ({ sku, quantity }) => quantity > 0 && !quote.lines.some((line) => line.sku === sku),
  );
  const lines = [...quote.lines, ...[...new Set(added.map(({ sku }) => sku))].map(lineFor)]
    .map((line) => ({ ...line, ...changes.find(({ sku }) => sku === line.sku) }))
    .filter(({ quantity }) => quantity > 0);
  if (lines.length === 0) throw new Refusal('invalid_request', 'A quote needs at least one item.');
  const revised: Quote = {
    ...quote,
    ...offer,
    fromShelf: offer.fromShelf || quote.isRetail,
    taxExempt: offer.taxExempt ?? quote.taxExempt,
    lines: inQuoteOrder(lines),
    status: send ? 'sent' : 'requested',
    revision: revision + 1,
  };
  const fault = send && whyNotSend(revised, today);
  if (fault) throw new Refusal('invalid_request', fault);
  return revised;
}

function whyNotSend(quote: Quote, today: Day): string | null {
  if (quote.expiresOn < today) return 'The expiry date has already passed.';
  if (quote.shipBy < today) return 'The ship-by date has already passed.';
  const goodsDay = quote.isRetail ? null : preOrderDay(quote.lines);
  if (goodsDay && quote.shipBy < goodsDay)
    return `The ship-by date is before the pre-ordered goods, which ship by ${formatDay(goodsDay)}.`;
  return totalsOf(quote).total === 0 ? 'The total is $0.00, which nobody could pay.' : null;
}

/**
 * Sorts lines for a quote: grouped by product, then by colour, then from the smallest size to the largest.
 */
export function inQuoteOrder<Line extends Pick<OrderLine, 'productId' | 'color' | 'size'>>(
  lines: readonly Line[],
): Line[] {
  return [...Map.groupBy(lines, ({ productId }) => productId).values()]
    .flatMap((ofProduct) => [...Map.groupBy(ofProduct, ({ color }) => color).values()])
    .flatMap((ofColor) => ofColor.sort((a, b) => compareSizes(a.size, b.size)));
}

export function decline(quote: Quote, revision: number, note: string): Quote {
  requireOpen(quote, revision);
  return { ...quote, note, status: 'declined', revision: revision + 1 };
}
