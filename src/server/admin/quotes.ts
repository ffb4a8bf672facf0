// The changes that staff make to a quote: revise it, decline it, or mark it as paid by bank transfer.
import type { Customer } from '../../domain/customers/customer.stored.ts';
import { type Attribution, withHistoryEntry } from '../../domain/history.ts';
import { applyOnce, findRepeat, withoutRequest, type KeyedRequest } from '../../domain/idempotency.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import type { Revision } from '../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { decline, requireOpen, revise, totalsOf } from '../../domain/wholesale/quote.ts';
import { lineOfSku, readProducts } from '../catalogue/products.ts';
import { cancelPaymentOrRefuse } from '../checkout/cancel.ts';
import { goodsOf, releaseQuote } from '../checkout/quote-purchase.ts';
import { completeJob, followUpHandler, scheduleFollowUp } from '../jobs/queue.ts';
import { keyedByContents } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { busyRefusal } from '../storage/refusals.ts';
import { readQuote, writeQuote } from '../wholesale/quotes.ts';
import { createStaffOrder, priceStaffSale } from './staff-sale.ts';
import { idFor } from '../platform/ids.ts';
import { releaseCheckouts } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { indexAndMailQuote } from '../wholesale/create-quote.ts';

export async function reviseQuote(
  shop: Shop,
  serial: number,
  revision: Revision,
  act: Attribution,
): Promise<Quote> {
  const [products, stock] = await Promise.all([readProducts(shop), readStock(shop)]);
  const lineFor = (sku: string): OrderLine => lineOfSku(products, sku, 0);
  return changeQuote(shop, serial, keyedByContents(revision, act.at), (quote) => {
    const revised = revise(quote, revision, shop.today(), lineFor);
    if (revision.send && revised.fromShelf)
      requireUnheld(stock, withOpeningStock(shop, revised.lines), [], shop.now());
    return withHistoryEntry(revised, act, describeChange(revised));
  });
}

export function declineQuote(
  shop: Shop,
  serial: number,
  revision: number,
  note: string,
  act: Attribution,
): Promise<Quote> {
  const request = keyedByContents({ revision, note }, act.at);
  return changeQuote(shop, serial, request, (quote) =>
    withHistoryEntry(decline(quote, revision, note), act, 'Declined'),
  );
}

/**
 * Records that a quote was paid by bank transfer, and creates its order. The quote need not have been sent,
 * and may have expired.
 */
export async function markPaidByTransfer(
  shop: Shop,
  serial: number,
  { revision, seenTotal, ...customer }: Customer & { revision: number; seenTotal?: Cents | undefined },
  by: string,
): Promise<Quote> {
  const request = keyedByContents({ serial, revision, customer }, shop.now());
  const found = await readQuote(shop, serial);
  if (seenTotal !== undefined && !findRepeat(found, request))
    await priceStaffSale(shop, { ...goodsOf(found), customer, taxExempt: found.taxExempt, seenTotal });
  return changeQuote(shop, serial, request, (quote) => {
    requireOpen(quote, revision);
    requireChargeable(totalsOf(quote));
    return { ...quote, transfer: { by, customer, requestKey: request.key } };
  });
}

/**
 * Applies a staff member's change to a quote. Every such API request names the quote revision that it starts from, so
 * the API request's contents can serve as its idempotency key. Any open payment is cancelled first, so that the buyer
 * cannot pay the old terms from a tab that is still open.
 */
async function changeQuote(
  shop: Shop,
  serial: number,
  request: KeyedRequest,
  change: (quote: Quote) => Quote,
): Promise<Quote> {
  const before = await readQuote(shop, serial);
  // Try the change without saving first, so that a refused or repeated request cancels no payment.
  if (applyOnce(before, request, change) === before) return followUp(shop, before);
  await cancelOpenCheckout(shop, before);

  const job = await scheduleFollowUp(shop, 'quote', serial);
  const changed = await writeQuote(shop, serial, (current) =>
    applyOnce(current, request, () => {
      if (current.checkoutId) throw busyRefusal();
      return change(current);
    }),
  );
  const quote = await followUp(shop, changed);
  await completeJob(shop, job);
  return quote;
}

/** Handles a queued `quote` job: finishes the follow-up work of a quote change that was interrupted. */
export const finishQuoteChange = followUpHandler(async (shop, serial) => {
  // The quote may not exist: `createQuote` schedules this job before it stores a new quote, and may have been
  // interrupted between the two steps.
  const quote = await shop.store.read(documents.quote(serial));
  if (quote) await followUp(shop, quote);
});

/**
 * Does the work that follows a saved change: creates the order for a transfer, or indexes and e-mails the
 * quote.
 */
async function followUp(shop: Shop, quote: Quote): Promise<Quote> {
  if (quote.transfer) return createTransferOrder(shop, quote, quote.transfer);
  await indexAndMailQuote(shop, quote);
  return quote;
}

/**
 * Creates the order for a quote paid by bank transfer, which also marks the quote as paid. If there is too
 * little stock, or its tax cannot be worked out, the transfer is removed from the quote, so that the quote is open again.
 */
async function createTransferOrder(
  shop: Shop,
  quote: Quote,
  { by, customer, requestKey }: NonNullable<Quote['transfer']>,
): Promise<Quote> {
  const request = { key: requestKey, fingerprint: null, at: shop.now() };
  const saleId = idFor(`transfer ${requestKey}`);
  const sale = {
    ...goodsOf(quote),
    saleId,
    customer,
    paidBy: 'transfer',
    by,
    handedOver: false,
    note: '',
    taxExempt: quote.taxExempt,
  } as const;
  try {
    await createStaffOrder(shop, request, sale);
  } catch (error) {
    const cannotBeSold =
      error instanceof Refusal &&
      ['not_enough_stock', 'in_other_bags', 'invalid_request', 'tax_not_set_up'].includes(error.code);
    if (cannotBeSold)
      await writeQuote(shop, quote.serial, (current) =>
        current.transfer?.requestKey === requestKey
          ? withoutRequest({ ...current, transfer: null }, requestKey)
          : current,
      );
    throw error;
  }
  return readQuote(shop, quote.serial);
}

async function cancelOpenCheckout(shop: Shop, { serial, checkoutId }: Quote): Promise<void> {
  if (!checkoutId) return;
  await cancelPaymentOrRefuse(shop, checkoutId);
  await releaseCheckouts(shop, [checkoutId]);
  await releaseQuote(shop, serial, checkoutId);
}

function describeChange(quote: Quote): string {
  return `${quote.status === 'sent' ? 'Sent' : 'Saved as a draft'}, at ${formatMoney(totalsOf(quote).total)}`;
}
