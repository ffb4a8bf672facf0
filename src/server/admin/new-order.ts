// What the admin's New Order form makes: an order that is paid already, or a link by which its buyer pays.
// The first is recorded in the stock and the second among the quotes, so each checks that the other has not had the request.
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
import { sellByStaff } from './staff-sale.ts';

/** Makes an order that was paid in person, or is a gift. Without a customer, its goods count as handed over. */
export async function enterOrder(
  shop: Shop,
  request: KeyedRequest,
  entered: NewOrder,
  paidBy: DirectKind,
  by: string,
): Promise<Order> {
  const { customer = null, note, shipping } = entered;
  const [lines, quoteNumbers] = await Promise.all([linesOf(shop, entered), readQuoteNumbers(shop)]);
  requireNotReused(quoteNumbers, request);
  const terms = paidBy === 'free' ? { discountPercent: 100, shipping: 0 } : { discountPercent: 0, shipping };
  const goods = { lines, totals: priceBulk(lines, terms), wholesale: null, quoteSerial: null };
  return sellByStaff(shop, request, { ...goods, customer, paidBy, by, handedOver: !customer, note });
}

/** Makes a pay link. It holds no stock until its buyer opens it to pay. */
export async function makePayLink(
  shop: Shop,
  request: KeyedRequest,
  entered: NewOrder,
  act: Attribution,
): Promise<Quote> {
  const { buyer, shipping, note } = entered;
  const [lines, stock, quoteNumbers] = await Promise.all([
    linesOf(shop, entered),
    readStock(shop),
    readQuoteNumbers(shop),
  ]);
  requireNotReused(stock, request);
  if (!findRepeat(quoteNumbers, request)) requireUnheld(stock, withOpeningStock(shop, lines), [], shop.now());
  return sendPayLink(shop, request, { buyer, lines, shipping, note }, act);
}

async function linesOf(shop: Shop, { lines }: NewOrder): Promise<OrderLine[]> {
  const products = await readProducts(shop);
  return lines.map(({ sku, quantity, unitPrice }) => {
    const line = lineOfSku(products, sku, quantity);
    return { ...line, unitPrice: unitPrice ?? line.unitPrice };
  });
}
