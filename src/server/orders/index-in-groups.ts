import { setTimeout as sleep } from 'node:timers/promises';
import type { Order } from '../../domain/orders/order.stored.ts';
import { unfinishedSales } from '../../domain/stock/selling.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { readStock } from '../stock/stock.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { indexOrders } from './order-index.ts';

/** How many consecutive orders are indexed together. */
const GROUP_SIZE = 16;
/** How long to wait for the group's other orders to be stored. */
const GATHER_MS = 1500;

/**
 * Indexes orders in groups during a rush, when one write per order would cause constant conflicts. The call
 * for the last order of a group, or for the newest order of all, indexes the waiting orders together. Every
 * other call only waits, so that its order is normally indexed by the time it returns.
 */
export async function indexInGroups(shop: Shop, { serial }: Order): Promise<void> {
  await sleep(GATHER_MS);
  const stock = await readStock(shop);
  if (serial % GROUP_SIZE !== 0 && serial !== stock.lastOrderSerial) return sleep(2 * GATHER_MS);
  const waiting = unfinishedSales(stock).filter(
    ({ orderSerial }) => orderSerial <= serial && orderSerial > serial - GROUP_SIZE,
  );
  await logIfFails(
    'order.list',
    readAll(
      shop.store,
      waiting.map(({ orderSerial }) => documents.order(orderSerial)),
    ).then((orders) => indexOrders(shop, orders)),
  );
}
