import type { Product } from '../../domain/catalogue/product.ts';
import { isSameSize, ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { formatMoney } from '../../domain/money.ts';
import type { OrderLine, Totals } from '../../domain/pricing/line.stored.ts';
import { orderLineOf } from '../../domain/pricing/line.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { listTerms, minimumMessage } from '../../domain/wholesale/bulk.ts';
import type { QuoteRequest } from '../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { inQuoteOrder, totalsOf } from '../../domain/wholesale/quote.ts';
import { noSuchVariant, productsIn, readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { keyedByContents, keyedRequest } from '../platform/request-keys.ts';
import { createQuote, type QuoteDraft } from './create-quote.ts';

/** Turns a buyer's bulk request into a stored quote at list prices, and e-mails the buyer and the shop. */
export async function requestQuote(
  shop: Shop,
  { id, businessInfo: business, items, seenTotal }: QuoteRequest & { id?: string | undefined },
): Promise<{ number: string; totals: Totals }> {
  const { bulk } = shop.settings;
  if (!bulk) throw new Refusal('not_found', 'This shop takes no bulk orders.');
  const lines = linesFor(
    (await readProducts(shop, productsIn(items))).filter(({ hidden, opensAt }) => !hidden && !opensAt),
    items,
  );
  if (unitCount(lines) < bulk.minimum) throw new Refusal('below_minimum', minimumMessage(bulk));

  const terms = listTerms(lines, bulk);
  const { total } = totalsOf({ lines, terms });
  if (seenTotal !== undefined && seenTotal !== total) {
    const message = `Prices have changed since you opened this page: the total is now ${formatMoney(total)}, not ${formatMoney(seenTotal)}. Please look it over and send it again.`;
    throw new Refusal('product_changed', message);
  }

  const draft = { business, lines, terms };
  const quote = id
    ? await createQuote(shop, keyedRequest(id, { business, items }, shop.now()), draft)
    : await createByContents(shop, [shop.today(), business, lines], draft);
  // Take the totals from `draft`, which has list prices. If this call is a retry, staff may since have changed the
  // stored quote's terms, and the buyer must not see those before they are sent.
  return { number: quote.number, totals: totalsOf(draft) };
}

/**
 * Creates the quote for an API request without an idempotency key. The same contents on the same day get the same
 * quote, until that quote is paid or declined.
 */
async function createByContents(shop: Shop, contents: unknown[], draft: QuoteDraft): Promise<Quote> {
  const quote = await createQuote(shop, keyedByContents(contents, shop.now()), draft);
  const isClosed = quote.status === 'paid' || quote.status === 'declined';
  return isClosed ? createByContents(shop, [...contents, quote.serial], draft) : quote;
}

/**
 * The order lines for the requested items. Stock is not checked, as bulk is made to order. An item without a
 * colour gets the first colour that its size comes in.
 */
function linesFor(products: readonly Product[], items: QuoteRequest['items']): OrderLine[] {
  const lines = new Map<string, OrderLine>();
  for (const { productId, color = null, quantities } of items) {
    const product = products.find(({ id }) => id === productId);
    if (!product) {
      const message =
        'One of these products is no longer offered. Please look over your selection and send it again.';
      throw new Refusal('unknown_variant', message, { details: { productId } });
    }
    for (const [size, quantity] of Object.entries(quantities)) {
      const variant = product.variants.find(
        (each) => isSameSize(each.size ?? ONE_SIZE, size) && (!color || each.color === color),
      );
      if (!variant) noSuchVariant(product.name, { size, color });
      if (quantity > 0)
        lines.set(
          variant.sku,
          orderLineOf(product, variant, quantity + (lines.get(variant.sku)?.quantity ?? 0)),
        );
    }
  }
  return inQuoteOrder([...lines.values()]);
}
