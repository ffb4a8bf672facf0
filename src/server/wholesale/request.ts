import type { Product } from '../../domain/catalogue/product.ts';
import { isSameSize, ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { addDays } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { orderLineOf } from '../../domain/pricing/line.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { listTerms, minimumMessage } from '../../domain/wholesale/bulk.ts';
import type { QuoteRequest } from '../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { inQuoteOrder, totalsOf } from '../../domain/wholesale/quote.ts';
import { noSuchVariant, productsIn, readProducts } from '../catalogue/products.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { indexQuote } from './quote-index.ts';
import { quoteRequestEmails } from './quote-emails.ts';
import { takeQuoteSerial } from './quote-numbers.ts';
import { keyedByContents, keyedRequest } from '../platform/request-keys.ts';

/** The default days until a new quote's ship-by and expiry dates. Staff can change both dates. */
const USUAL_DAYS = { toShip: 30, toAccept: 14 };

/** Turns a buyer's bulk request into a stored quote at list prices, and e-mails the buyer and the shop. */
export async function requestQuote(
  shop: Shop,
  { id, businessInfo: business, items, seenTotal }: QuoteRequest & { id?: string | undefined },
): Promise<Quote> {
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

  const request = { requestedAt: shop.now(), business, lines };
  const serial = id
    ? await takeQuoteSerial(shop, keyedRequest(id, { business, items }, shop.now()))
    : await serialByContents(shop, [shop.today(), business, lines]);
  const draft = newQuote(shop, serial, { ...request, terms });
  const quote = await shop.store.create(documents.quote(serial), draft);
  await Promise.all([
    indexQuote(shop, quote),
    ...quoteRequestEmails(shop, draft).map((mail) => addToOutbox(shop, mail.id, mail.letter)),
  ]);
  return draft;
}

/**
 * Takes the quote serial for a request without an idempotency key. The same contents on the same day get the
 * same quote, until that quote is paid or declined.
 */
async function serialByContents(shop: Shop, contents: unknown[]): Promise<number> {
  const serial = await takeQuoteSerial(shop, keyedByContents(contents, shop.now()));
  const status = (await shop.store.read(documents.quote(serial)))?.status;
  return status === 'paid' || status === 'declined' ? serialByContents(shop, [...contents, serial]) : serial;
}

export function newQuote(
  shop: Shop,
  serial: number,
  request: Pick<Quote, 'requestedAt' | 'business' | 'lines' | 'terms'>,
): Quote {
  const today = shop.today();
  return {
    ...request,
    serial,
    number: `${shop.settings.orderPrefix}-Q${serial}`,
    token: newId(),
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
    requests: [],
  };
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
