// The admin's New Order form creates either an order that is already paid, or a pay link for the buyer. The two record
// their idempotency keys in different documents, so each also checks that its key was not used for the other.
import type { Attribution } from '../../domain/history.ts';
import { requireNotReused } from '../../domain/idempotency.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { priceBulk } from '../../domain/wholesale/bulk.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { lineOfSku, readProducts } from '../catalogue/products.ts';
import { finalize } from '../checkout/finalize.ts';
import type { DirectKind } from '../platform/direct-payments.ts';
import { idFor } from '../platform/ids.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { documents } from '../storage/documents.ts';
import { findQuoteMadeBy } from '../wholesale/create-quote.ts';
import { sendPayLink } from './pay-link.ts';
import { createStaffOrder } from './staff-sale.ts';

/**
 * Creates an order that was paid in person, or is a gift. If it names no customer, the goods count as already
 * handed over.
 */
export async function enterOrder(
  shop: Shop,
  { id, seenTotal, ...entered }: NewOrder & { id: string },
  paidBy: DirectKind,
  by: string,
): Promise<Order> {
  const { customer = null, note, shipping } = entered;
  const request = keyedRequest(id, entered, shop.now());
  const saleId = saleIdOf(id);
  const [lines, earlier] = await Promise.all([
    orderLinesOf(shop, entered),
    orderOfOlderSale(shop, saleId),
    findQuoteMadeBy(shop, request),
  ]);
  if (earlier) return earlier;
  const terms = paidBy === 'free' ? { discountPercent: 100, shipping: 0 } : { discountPercent: 0, shipping };
  const goods = { lines, totals: priceBulk(lines, terms), wholesale: null, quoteSerial: null };
  return createStaffOrder(shop, request, {
    ...goods,
    saleId,
    customer,
    paidBy,
    by,
    handedOver: !customer,
    note,
    seenTotal,
    taxExempt: entered.taxExempt ?? false,
  });
}

/**
 * Creates a pay link: a page where the buyer pays for the entered items. No stock is held until the buyer starts to
 * pay.
 */
export async function makePayLink(
  shop: Shop,
  { id, seenTotal, ...entered }: NewOrder & { id: string },
  act: Attribution,
): Promise<Quote> {
  const { buyer, shipping, note, taxExempt = false } = entered;
  const request = keyedRequest(id, entered, act.at);
  const [lines, stock, sale, earlier] = await Promise.all([
    orderLinesOf(shop, entered),
    readStock(shop),
    shop.store.read(documents.staffSale(saleIdOf(id))),
    findQuoteMadeBy(shop, request),
  ]);
  if (sale) requireNotReused(sale, request);
  if (!earlier) requireUnheld(stock, withOpeningStock(shop, lines), [], shop.now());
  return sendPayLink(shop, request, { buyer, lines, shipping, note, taxExempt }, act);
}

function saleIdOf(idempotencyKey: string): string {
  return idFor(`new order ${idempotencyKey}`);
}

/**
 * Release 2 of the shop stored a sale by staff as a paid checkout whose id was `saleId`. Returns the order of such a
 * checkout, if there is one, so that repeating the sale creates no second order.
 */
async function orderOfOlderSale(shop: Shop, saleId: string): Promise<Order | null> {
  const paymentId = (await shop.store.read(documents.checkout(saleId)))?.paymentId;
  const payment = paymentId ? await shop.payments.get(paymentId) : null;
  return payment && finalize(shop, payment);
}

async function orderLinesOf(shop: Shop, { lines }: NewOrder): Promise<OrderLine[]> {
  const products = await readProducts(shop);
  return lines.map(({ sku, quantity, unitPrice }) => {
    const line = lineOfSku(products, sku, quantity);
    return { ...line, unitPrice: unitPrice ?? line.unitPrice };
  });
}
