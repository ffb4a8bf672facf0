// Orders that staff enter. They go through the same checkout and `finalize` as a shopper's.
import type { Act } from '../../domain/history.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { notAllowed, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { priceBulk } from '../../domain/wholesale/bulk.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { lineOfSku, readProducts } from '../catalogue/products.ts';
import { cancelCheckout } from '../checkout/cancel.ts';
import { finalize } from '../checkout/finalize.ts';
import { openCheckout, type Shopper } from '../checkout/open.ts';
import { hasSameTerms, type Purchase } from '../checkout/purchase.ts';
import { payingDirectly, type DirectKind } from '../platform/direct-payments.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { documents } from '../storage/documents.ts';
import { busy } from '../storage/store.ts';
import { sendPayLink } from './pay-link.ts';

type Request = NewOrder & { id: string };

/** Paid in person, or free. The same `id` again is the same order. */
export async function enterOrder(
  shop: Shop,
  request: Request,
  kind: DirectKind,
  staff: Shopper & { name: string },
): Promise<Order> {
  const { customer, note, shipping } = request;
  const lines = await linesOf(shop, request);
  const totals = priceBulk(
    lines,
    kind === 'free' ? { discountPercent: 100, shipping: 0 } : { discountPercent: 0, shipping },
  );
  const terms = { lines, totals, wholesale: null, quoteSerial: null, discount: null, usesCode: false };
  const checkoutId = checkoutIdFor(request);
  const doc = documents.checkout(checkoutId);

  const known = await shop.store.read(doc);
  const isAlike = known && hasSameTerms(known, terms) && isSame(known.customer, customer ?? null);
  if (known?.paymentId && !isAlike) alreadyMade();
  if (known && !known.paymentId && (known.cancelled || !isAlike)) {
    await cancelCheckout(shop, known.id);
    notAllowed('The last try made no order. Please press again.');
  }

  if (!known?.paymentId) {
    const purchase: Purchase = {
      checkoutId: null,
      terms,
      customer,
      entered: { by: staff.name, handedOver: !customer, note },
      claim: async () => checkoutId,
      release: async () => undefined,
    };
    const paying = { ...shop, payments: payingDirectly(shop.payments, kind) };
    await openCheckout(paying, staff, async () => purchase).catch((error: unknown) => {
      // The same request, sent twice at once.
      if (!(error instanceof Refusal && error.code === 'already_paid')) throw error;
    });
  }

  const paymentId = (await shop.store.read(doc))?.paymentId;
  const payment = paymentId ? await shop.payments.get(paymentId) : null;
  const order = payment && (await finalize(shop, payment));
  if (!order) throw busy();
  return order;
}

/** It holds nothing until its buyer opens it to pay. */
export async function makePayLink(shop: Shop, request: Request, act: Act): Promise<Quote> {
  const { id, buyer, shipping, note } = request;
  const [lines, stock] = await Promise.all([linesOf(shop, request), readStock(shop)]);
  if ((await shop.store.read(documents.checkout(checkoutIdFor(request))))?.paymentId) alreadyMade();
  requireUnheld(stock, withOpeningStock(shop, lines), [], shop.now());
  return sendPayLink(shop, { id, buyer, lines, shipping, note }, act);
}

async function linesOf(shop: Shop, { lines }: NewOrder): Promise<OrderLine[]> {
  const products = await readProducts(shop);
  return lines.map(({ sku, quantity, unitPrice }) => {
    const line = lineOfSku(products, sku, quantity);
    return { ...line, unitPrice: unitPrice ?? line.unitPrice };
  });
}

function checkoutIdFor({ id }: Request): string {
  return idFor(`new order ${id}`);
}

function alreadyMade(): never {
  notAllowed(
    'This order was already made, as it first was. Look in the list of orders before you make another.',
  );
}
