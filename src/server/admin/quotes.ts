// What staff do with a quote.
import type { Customer } from '../../domain/customers/customer.stored.ts';
import { type Act, noted } from '../../domain/history.ts';
import { formatMoney } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import type { Revision } from '../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { decline, requireOpen, revise, totalsOf } from '../../domain/wholesale/quote.ts';
import { lineOfSku, readProducts } from '../catalogue/products.ts';
import { cancelAndFreePurchase } from '../checkout/cancel.ts';
import { finalize } from '../checkout/finalize.ts';
import { openCheckout, type Shopper } from '../checkout/open.ts';
import { quotePurchase } from '../checkout/quote-purchase.ts';
import { completeJob, followUpHandler, scheduleFollowUp } from '../jobs/queue.ts';
import { post } from '../mail/outbox.ts';
import { payingDirectly } from '../platform/direct-payments.ts';
import { PAYMENT_ID_PATTERN } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { documents } from '../storage/documents.ts';
import { busy } from '../storage/store.ts';
import { listQuote } from '../wholesale/quote-index.ts';
import { answerLetter } from '../wholesale/quote-letters.ts';
import { readQuote, writeQuote } from '../wholesale/quotes.ts';

export async function reviseQuote(shop: Shop, serial: number, revision: Revision, act: Act): Promise<Quote> {
  const [products, stock] = await Promise.all([readProducts(shop), readStock(shop)]);
  const lineFor = (sku: string): OrderLine => lineOfSku(products, sku, 0);
  return changeQuote(shop, serial, revision.revision, act, (quote) => {
    const revised = revise(quote, revision, shop.today(), lineFor);
    if (revision.send && revised.fromShelf)
      requireUnheld(stock, withOpeningStock(shop, revised.lines), [], shop.now());
    return revised;
  });
}

export function declineQuote(
  shop: Shop,
  serial: number,
  revision: number,
  note: string,
  act: Act,
): Promise<Quote> {
  return changeQuote(shop, serial, revision, act, (quote) => decline(quote, revision, note));
}

/** Goes through the same checkout and `finalize` as a card would. It need not have been sent, and may have expired. */
export async function markPaidByTransfer(
  shop: Shop,
  staff: Shopper & { name: string },
  serial: number,
  revision: number,
  customer: Customer,
): Promise<Quote> {
  const before = await readQuote(shop, serial);
  const checkout = before.checkoutId ? await shop.store.read(documents.checkout(before.checkoutId)) : null;
  const isRepeat =
    checkout !== null &&
    before.revision === revision + 1 &&
    checkout.paymentId !== null &&
    !PAYMENT_ID_PATTERN.test(checkout.paymentId) &&
    isSame(checkout.customer, customer);
  if (isRepeat && before.status === 'paid') return before;

  const read = async (): Promise<Quote> => {
    const quote = await readQuote(shop, serial);
    requireOpen(quote, revision);
    return quote;
  };
  requireOpen(before, revision);
  requireChargeable(totalsOf(before));
  await endCheckout(shop, before);
  const paying = { ...shop, payments: payingDirectly(shop.payments, 'transfer') };
  const { payment } = await openCheckout(paying, staff, async () => ({
    ...quotePurchase(shop, await read()),
    customer,
    entered: { by: staff.name, handedOver: false, note: '' },
  }));
  // Not paid means that the buyer has just opened a card payment instead.
  if (!(await finalize(shop, payment))) throw busy();
  return readQuote(shop, serial);
}

/** The open payment is cancelled first, so that an old tab cannot pay the old terms. */
async function changeQuote(
  shop: Shop,
  serial: number,
  seen: number,
  act: Act,
  change: (quote: Quote) => Quote,
): Promise<Quote> {
  const before = await readQuote(shop, serial);
  const isRepeat = before.revision === seen + 1 && isSame(change({ ...before, revision: seen }), before);
  if (isRepeat) return before;
  // A refusal disturbs no payment.
  change(before);
  await endCheckout(shop, before);
  const job = await scheduleFollowUp(shop, 'quote', serial);
  const quote = await writeQuote(shop, serial, (current) => {
    if (current.checkoutId) throw busy();
    const changed = change(current);
    return noted(changed, act, describeChange(changed));
  });
  await announceQuote(shop, quote);
  await completeJob(shop, job);
  return quote;
}

/** The handler of a quote job. */
export const finishQuoteChange = followUpHandler(async (shop, serial) =>
  announceQuote(shop, await readQuote(shop, serial)),
);

/** Safe to repeat. */
export async function announceQuote(shop: Shop, quote: Quote): Promise<void> {
  const letter = answerLetter(shop, quote);
  await Promise.all([
    listQuote(shop, quote),
    letter && post(shop, `quote-${quote.serial}-${quote.revision}`, letter),
  ]);
}

async function endCheckout(shop: Shop, quote: Quote): Promise<void> {
  if (quote.checkoutId) await cancelAndFreePurchase(shop, quote.checkoutId, quotePurchase(shop, quote));
}

function describeChange(quote: Quote): string {
  if (quote.status === 'declined') return 'Declined';
  return `${quote.status === 'sent' ? 'Sent' : 'Saved as a draft'}, at ${formatMoney(totalsOf(quote).total)}`;
}
