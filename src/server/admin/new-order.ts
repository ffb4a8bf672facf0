// The admin's New Order form creates either an order that is already paid, or a pay link for the buyer. An
// order's idempotency key is stored in the stock document and a pay link's with the quote numbers, so each
// function also checks that the key was not used in the other place.
import type { Attribution } from '../../domain/history.ts';
import { findRepeat, requireNotReused, type KeyedRequest } from '../../domain/idempotency.ts';
import type { NewOrder } from '../../domain/orders/new-order.schema.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { requireUnheld } from '../../domain/stock/holds.ts';
import { priceBulk } from '../../domain/wholesale/bulk.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { lineOfSku, readProducts } from '../catalogue/products.ts';
import type { DirectKind } from '../platform/direct-payments.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { readQuoteNumbers } from '../wholesale/quote-numbers.ts';
import { sendPayLink } from './pay-link.ts';
import { createStaffOrder } from './staff-sale.ts';

/**
 * Creates an order that was paid in person, or is a gift. If it names no customer, the goods count as already
 * handed over.
 */
export async function enterOrder(
  shop: Shop,
  request: KeyedRequest,
  entered: NewOrder,
  paidBy: DirectKind,
  by: string,
): Promise<Order> {
  const { customer = null, note, shipping } = entered;
  const [lines, quoteNumbers] = await Promise.all([orderLinesOf(shop, entered), readQuoteNumbers(shop)]);
  requireNotReused(quoteNumbers, request);
  const terms = paidBy === 'free' ? { discountPercent: 100, shipping: 0 } : { discountPercent: 0, shipping };
  const goods = { lines, totals: priceBulk(lines, terms), wholesale: null, quoteSerial: null };
  return createStaffOrder(shop, request, { ...goods, customer, paidBy, by, handedOver: !customer, note });
}

/**
 * Creates a pay link: a page where the buyer pays for these lines. No stock is held until they start to pay.
 */
export async function makePayLink(
  shop: Shop,
  request: KeyedRequest,
  entered: NewOrder,
  act: Attribution,
): Promise<Quote> {
  const { buyer, shipping, note } = entered;
  const [lines, stock, quoteNumbers] = await Promise.all([
    orderLinesOf(shop, entered),
    readStock(shop),
    readQuoteNumbers(shop),
  ]);
  requireNotReused(stock, request);
  if (!findRepeat(quoteNumbers, request)) requireUnheld(stock, withOpeningStock(shop, lines), [], shop.now());
  return sendPayLink(shop, request, { buyer, lines, shipping, note }, act);
}

async function orderLinesOf(shop: Shop, { lines }: NewOrder): Promise<OrderLine[]> {
  const products = await readProducts(shop);
  return lines.map(({ sku, quantity, unitPrice }) => {
    const line = lineOfSku(products, sku, quantity);
    return { ...line, unitPrice: unitPrice ?? line.unitPrice };
  });
}
