import { addDays, toTimestamp } from '../../domain/dates.ts';
import { isStillOwed } from '../../domain/fulfilment/difference.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { quotedLines, requirePayable, totalsOf } from '../../domain/wholesale/quote.ts';
import { readOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { quoteByKey, writeQuote } from '../wholesale/quotes.ts';
import { readCheckout, type Purchase, type Terms } from './purchase.ts';

/** Which quote a buyer is paying, and the revision that they were looking at. */
export interface Acceptance {
  key: string;
  revision: number;
}

/**
 * The fields that a checkout or an order copies from a quote. A payment link that staff send to a retail shopper
 * is also stored as a quote, with `isRetail` set, and for that `wholesale` is null.
 */
export function goodsOf(quote: Quote): Pick<Terms, 'lines' | 'totals' | 'wholesale' | 'quoteSerial'> {
  const { serial, number, revision, shipBy, fromShelf, business } = quote;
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
    lines: quotedLines(quote),
    totals: totalsOf(quote),
    wholesale: quote.isRetail ? null : wholesale,
    quoteSerial: serial,
  };
}

/** Detaches a checkout from its quote, so that a new checkout can be opened. */
export async function releaseQuote(shop: Shop, serial: number, checkoutId: string): Promise<void> {
  await writeQuote(shop, serial, (current) =>
    current.checkoutId === checkoutId ? { ...current, checkoutId: null } : current,
  );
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
  const checkout = await readCheckout(shop, quote.checkoutId);
  return {
    checkout,
    terms: { ...goodsOf(quote), discount: null, usesCode: false },
    taxExempt: quote.taxExempt,
    endsAt: toTimestamp(`${addDays(quote.expiresOn, 1)}T00:00`, timeZone),

    async claim(id) {
      const claimed = await writeQuote(shop, quote.serial, (current) =>
        ![null, checkout?.id].includes(current.checkoutId) ||
        current.transfer ||
        current.revision !== revision
          ? current
          : { ...current, checkoutId: id },
      );
      return claimed.revision === revision ? claimed.checkoutId : null;
    },
    stillNames: async (id) => (await quoteByKey(shop, key)).checkoutId === id,
    reread: () => acceptedQuote(shop, { key, revision }),
    release: (id) => releaseQuote(shop, quote.serial, id),
  };
}
