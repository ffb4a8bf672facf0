// The stock document records, for each variant, how many units have been sold but are not on hand (`lacking`).
// This file decides which open orders go without them.
import { tally } from '../../domain/lists.ts';
import { hasFigures } from '../../domain/orders/list/order-figures.ts';
import { hasOpenOrders } from '../../domain/orders/list/order-index.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { unitsLacking, withShortfall } from '../../domain/orders/shortfall.ts';
import { linesIn, unitsByLine, unitsToShip } from '../../domain/orders/units.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { forSku } from '../../domain/stock/stock.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { updatePreOrders } from '../stock/pre-orders.ts';
import { changeStock, readStock } from '../stock/stock.ts';
import { indexOrders, readOpenRows, readSummaries } from './order-index.ts';
import { readOrders, writeOrder } from './record.ts';
import { readToShip } from './to-ship.ts';

/**
 * Allocates the units on hand to the open orders, oldest first, and stores on each order what it still lacks. Safe
 * to repeat, and safe to cut off because scheduled housekeeping runs it too.
 */
export async function assignShortfalls(shop: Shop, signal: AbortSignal): Promise<void> {
  const [stock, summaries] = await Promise.all([readStock(shop), readSummaries(shop, hasOpenOrders)]);
  const isNothingLacking =
    Object.keys(stock.lacking).length === 0 && !summaries.some(({ books }) => books?.counts.lacking);
  if (isNothingLacking || stock.restoring || stock.lacksOlderShortfalls) return;

  const toShip = await readToShip(shop, stock);
  const rows = (await readOpenRows(shop))
    .filter(hasFigures)
    .filter(({ serial, books }) => books.fromShelf && serial <= stock.lastOrderSerial);
  const onHand = new Map(
    Object.entries(stock.lacking).map(([sku, units]) => [sku, Math.max(0, (toShip.get(sku) ?? 0) - units)]),
  );
  const changed: Order[] = [];
  const tasks = rows.flatMap(({ serial, version, books: { items } }) => {
    const missing = items.map(({ sku, toShip: needed }) => {
      const left = onHand.get(sku) ?? Infinity;
      onHand.set(sku, Math.max(0, left - needed));
      return Math.max(0, needed - left);
    });
    if (items.every((item, line) => (item.missing ?? 0) === missing[line])) return [];
    // An order that has changed since its row was written is left for the next call.
    const change = (order: Order): Order =>
      order.version === version ? withShortfall(order, missing, shop.now()) : order;
    return async () => changed.push(await writeOrder(shop, serial, change));
  });
  await runTasks('order.shortfall', tasks, signal, 20);
  await indexOrders(shop, changed);
}

/**
 * Brings the stock's pre-orders and shortfalls up to date, and returns the stock. Call this before a change by
 * staff that depends on them.
 */
export async function updateStockForStaff(shop: Shop): Promise<Stock> {
  const stock = await updatePreOrders(shop);
  if (!stock.lacksOlderShortfalls || stock.restoring) return stock;

  // A one-time migration: add to `stock.lacking` the units that release 2 of the shop recorded only on orders.
  // Those are pre-ordered units, and units that were out of stock by the time their order was paid.
  const orders = await readOrders(
    shop,
    (await readOpenRows(shop)).map(({ serial }) => serial),
  );
  const lacking = tally(
    orders
      .filter((order) => linesFromShelf(order).length > 0)
      .flatMap((order) =>
        linesIn(order, unitsByLine(order, unitsToShip)).map(({ sku, line, quantity, shipsOn }) => {
          const isAwaited = shipsOn && forSku(stock.preOrders, sku) !== undefined;
          return [sku, isAwaited ? quantity : unitsLacking(order, line)] as const;
        }),
      ),
  );
  await changeStock(shop, (current) => {
    const { lacksOlderShortfalls, ...rest } = current;
    const higher = [...lacking].filter(([sku, units]) => units > (forSku(rest.lacking, sku) ?? 0));
    return lacksOlderShortfalls
      ? { ...rest, lacking: { ...rest.lacking, ...Object.fromEntries(higher) } }
      : current;
  });
  return readStock(shop);
}
