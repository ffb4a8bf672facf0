import { setTimeout as sleep } from 'node:timers/promises';
import type { Order } from '../../domain/orders/order.stored.ts';
import { unfinishedSales } from '../../domain/stock/selling.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { indexOrders } from './order-index.ts';

/** Serials in a group. */
const GROUP = 16;
const GATHER_MS = 1500;

/**
 * In a crowd, each order would fight every other for the list. So the last of each group of serials, and the latest of
 * all, list those that are waiting in one write, while the rest stand back and then find theirs done.
 */
export async function indexInGroups(shop: Shop, { serial }: Order): Promise<void> {
  await sleep(GATHER_MS);
  const stock = await readStock(shop);
  if (serial % GROUP !== 0 && serial !== stock.lastOrderSerial) return sleep(2 * GATHER_MS);
  const waiting = unfinishedSales(stock).filter(
    ({ orderSerial }) => orderSerial <= serial && orderSerial > serial - GROUP,
  );
  await logIfFails(
    'order.list',
    readAll(
      shop.store,
      waiting.map(({ orderSerial }) => documents.order(orderSerial)),
    ).then((orders) => indexOrders(shop, orders)),
  );
}
