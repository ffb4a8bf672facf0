import type { Product } from '../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../domain/catalogue/sizes.ts';
import { addDays } from '../../domain/dates.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { orderLineOf } from '../../domain/pricing/line.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import { listTerms, minimumMessage } from '../../domain/wholesale/bulk.ts';
import type { QuoteRequest } from '../../domain/wholesale/quote.schema.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { noSuchVariant, readProducts } from '../catalogue/products.ts';
import { post } from '../mail/outbox.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { listQuote } from './quote-index.ts';
import { requestLetters } from './quote-letters.ts';
import { serialFor } from './quote-numbers.ts';

/** What staff find filled in. */
const USUAL_DAYS = { toShip: 30, toAccept: 14 };

/** Prices, numbers, stores and mails a request. The same request twice in a day is one quote. */
export async function requestQuote(
  shop: Shop,
  { businessInfo: business, items }: QuoteRequest,
): Promise<Quote> {
  const { bulk, orderPrefix } = shop.settings;
  const lines = linesFor(
    (await readProducts(shop)).filter(({ hidden, opensAt }) => !hidden && !opensAt),
    items,
  );
  if (unitCount(lines) < bulk.minimum) throw new Refusal('below_minimum', minimumMessage(bulk));

  const today = shop.today();
  const request = { requestedAt: shop.now(), business, lines };
  const serial = await serialFor(shop, request);
  const draft: Quote = {
    ...request,
    serial,
    number: `${orderPrefix}-Q${serial}`,
    token: newId(),
    revision: 1,
    status: 'requested',
    terms: listTerms(lines, bulk),
    note: '',
    shipBy: addDays(today, USUAL_DAYS.toShip),
    expiresOn: addDays(today, USUAL_DAYS.toAccept),
    fromShelf: false,
    checkoutId: null,
    order: null,
  };
  const quote = await shop.store.update(documents.quote(serial), (stored) => stored ?? draft);
  await Promise.all([
    listQuote(shop, quote),
    ...requestLetters(shop, draft).map(({ id, letter }) => post(shop, id, letter)),
  ]);
  return draft;
}

/** Stock plays no part, as bulk is made to order. Without a colour, a size gets the first that it is made in. */
function linesFor(products: readonly Product[], items: QuoteRequest['items']): OrderLine[] {
  const lines = new Map<string, OrderLine>();
  for (const { productId, color = null, quantities } of items) {
    const product = products.find(({ id }) => id === productId);
    if (!product) throw new Refusal('unknown_variant', `There is no product ${productId}.`);
    for (const [size, quantity] of Object.entries(quantities)) {
      const variant = product.variants.find(
        (each) => (each.size ?? ONE_SIZE) === size && (!color || each.color === color),
      );
      if (!variant) noSuchVariant(product.name, { size, color });
      if (quantity > 0)
        lines.set(
          variant.sku,
          orderLineOf(product, variant, quantity + (lines.get(variant.sku)?.quantity ?? 0)),
        );
    }
  }
  return [...lines.values()];
}
