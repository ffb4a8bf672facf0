import { addDays, toTimestamp } from '../../domain/dates.ts';
import { isStillOwed } from '../../domain/fulfilment/difference.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { requirePayable, totalsOf } from '../../domain/wholesale/quote.ts';
import { readOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { busyRefusal } from '../storage/store.ts';
import { quoteByKey, writeQuote } from '../wholesale/quotes.ts';
import { cancelCheckout } from './cancel.ts';
import { openCheckout, type OpenCheckout, type Shopper } from './open.ts';
import type { Purchase, Terms } from './purchase.ts';

/** Which quote a buyer is paying, and the revision that they were looking at. */
export interface Acceptance {
  key: string;
  revision: number;
}

/**
 * The fields that a checkout or an order copies from a quote. A pay link is stored as a retail quote, so its
 * `wholesale` is null.
 */
export function goodsOf(quote: Quote): Pick<Terms, 'lines' | 'totals' | 'wholesale' | 'quoteSerial'> {
  const { serial, number, revision, lines, shipBy, fromShelf, business } = quote;
  const wholesale = {
    quoteSerial: serial,
    quoteNumber: number,
    revision,
    company: business.companyName,
    phone: business.phone,
    instructions: business.specialInstructions,
    shipBy,
    fromShelf,
  };
  return {
    lines,
    totals: totalsOf(quote),
    wholesale: quote.isRetail ? null : wholesale,
    quoteSerial: serial,
  };
}

export function quotePurchase(shop: Shop, quote: Quote): Purchase {
  const { serial, revision } = quote;
  return {
    checkoutId: quote.checkoutId,
    terms: { ...goodsOf(quote), discount: null, usesCode: false },
    taxExempt: quote.taxExempt,

    async claim(id) {
      const claimed = await writeQuote(shop, serial, (current) =>
        current.checkoutId || current.transfer || current.revision !== revision
          ? current
          : { ...current, checkoutId: id },
      );
      return claimed.revision === revision ? claimed.checkoutId : null;
    },
    async release(id) {
      await writeQuote(shop, serial, (current) =>
        current.checkoutId === id ? { ...current, checkoutId: null } : current,
      );
    },
  };
}

/** Loads the quote that a buyer is accepting, as a `Purchase`. Refuses if the quote can no longer be paid. */
export async function acceptedQuote(shop: Shop, { key, revision }: Acceptance): Promise<Purchase> {
  const { timeZone } = shop.settings;
  const quote = await quoteByKey(shop, key);
  requirePayable(quote, revision, shop.today());
  if (quote.settles && !isStillOwed(await readOrder(shop, quote.settles.serial), quote.settles))
    throw new Refusal(
      'quote_changed',
      'Your order has changed since we sent this link, so there is nothing to pay.',
    );
  return {
    ...quotePurchase(shop, quote),
    endsAt: toTimestamp(`${addDays(quote.expiresOn, 1)}T00:00`, timeZone),
  };
}

export async function openQuoteCheckout(
  shop: Shop,
  buyer: Shopper,
  acceptance: Acceptance,
): Promise<OpenCheckout<Purchase>> {
  const opened = await openCheckout(shop, buyer, () => acceptedQuote(shop, acceptance));
  // Check that the quote still points to this checkout. If staff edited the quote while the checkout was
  // opening, there may have been no payment yet for their edit to cancel.
  if ((await quoteByKey(shop, acceptance.key)).checkoutId === opened.checkout.id) return opened;
  await cancelCheckout(shop, opened.checkout.id);
  throw busyRefusal();
}
