import { addDays, latestOf } from '../../domain/dates.ts';
import { findRepeat, type KeyedRequest } from '../../domain/idempotency.ts';
import { preOrderDay } from '../../domain/pricing/line.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { completeJob, scheduleFollowUp } from '../jobs/queue.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { quoteAnswerEmail, quoteRequestEmails } from './quote-emails.ts';
import { indexQuote } from './quote-index.ts';
import { findQuoteSerial, takeQuoteSerial } from './quote-numbers.ts';

/** The default days until a new quote's ship-by and expiry dates. Staff can change both dates. */
const USUAL_DAYS = { toShip: 30, toAccept: 14 };

export type QuoteDraft = Pick<Quote, 'business' | 'lines' | 'terms'> & Partial<Quote>;

/**
 * Numbers, stores, indexes and e-mails a new quote or pay link. A retry of `request` gets the quote that the first try
 * made.
 */
export async function createQuote(shop: Shop, request: KeyedRequest, draft: QuoteDraft): Promise<Quote> {
  const earlier = await findQuoteMadeBy(shop, request);
  if (!earlier) return storeQuote(shop, request, draft, await takeQuoteSerial(shop, request));
  await indexAndMailQuote(shop, earlier);
  return earlier;
}

/** Stores the quote under `serial` or, if a different quote already has that serial, under a higher serial. */
async function storeQuote(
  shop: Shop,
  request: KeyedRequest,
  draft: QuoteDraft,
  serial: number,
): Promise<Quote> {
  const job = await scheduleFollowUp(shop, 'quote', serial);
  const blank = blankQuote(shop, serial);
  const fresh = {
    ...blank,
    shipBy: latestOf(blank.shipBy, preOrderDay(draft.lines)),
    ...draft,
    requests: [request],
  };
  const quote = await shop.store.create(documents.quote(serial), fresh);
  const isOwn = findRepeat(quote, request) !== undefined;
  if (isOwn) await indexAndMailQuote(shop, quote);
  await completeJob(shop, job);
  return isOwn ? quote : storeQuote(shop, request, draft, await takeQuoteSerial(shop, request, serial));
}

/** The quote that an earlier try of the API request made, if any. Refuses if that try had other contents. */
export async function findQuoteMadeBy(shop: Shop, request: KeyedRequest): Promise<Quote | null> {
  const serial = await findQuoteSerial(shop, request);
  const quote = serial ? await shop.store.read(documents.quote(serial)) : null;
  return quote && findRepeat(quote, request) ? quote : null;
}

/** Updates the quote index, and puts the e-mails for the quote's latest revision in the outbox. Safe to repeat. */
export async function indexAndMailQuote(shop: Shop, quote: Quote): Promise<void> {
  const isNewRequest = quote.status === 'requested' && quote.revision === 1;
  const answer = quoteAnswerEmail(shop, quote);
  await Promise.all([
    indexQuote(shop, quote),
    ...(isNewRequest ? quoteRequestEmails(shop, quote) : []).map(({ id, email }) =>
      addToOutbox(shop, id, email),
    ),
    answer && addToOutbox(shop, `quote-${quote.serial}-${quote.revision}`, answer),
  ]);
}

function blankQuote(shop: Shop, serial: number): Omit<Quote, 'business' | 'lines' | 'terms' | 'requests'> {
  const today = shop.today();
  return {
    serial,
    number: `${shop.settings.orderPrefix}-Q${serial}`,
    token: newId(),
    requestedAt: shop.now(),
    revision: 1,
    status: 'requested',
    note: '',
    shipBy: addDays(today, USUAL_DAYS.toShip),
    expiresOn: addDays(today, USUAL_DAYS.toAccept),
    fromShelf: false,
    taxExempt: false,
    isRetail: false,
    checkoutId: null,
    order: null,
    history: [],
    transfer: null,
  };
}
