import { unfinishedSales } from '../../domain/stock/selling.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';

const ORDERS_AT_ONCE = 3;

/** Whether several orders are being created at once, or calls are queuing to change the stock. */
export function isRush(stock: Stock): boolean {
  return unfinishedSales(stock).length >= ORDERS_AT_ONCE || stock.queue.lease !== null;
}
