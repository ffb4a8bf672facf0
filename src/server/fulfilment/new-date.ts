import { withNewDate } from '../../domain/fulfilment/new-date.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Job } from '../jobs/job-keys.ts';
import { runJob, scheduleJob } from '../jobs/queue.ts';
import { readOpenRows } from '../orders/order-index.ts';
import { readOrders } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { amendOrder } from './amend.ts';

/**
 * Starts a job that moves the open pre-orders of a product to its current ship date, and e-mails their buyers. If
 * the job is cut off, as with many orders, scheduled housekeeping finishes it.
 */
export async function announceNewDate(shop: Shop, productId: number): Promise<void> {
  shop.defer(
    'pre-order.date',
    runJob(shop, await scheduleJob(shop, 'new-date', String(productId)), mailNewDate),
  );
}

/** Handles a `new-date` job. An order that already has the product's current ship date is left alone. */
export async function mailNewDate(shop: Shop, { subject }: Job): Promise<null> {
  const productId = Number(subject);
  const day = (await readProducts(shop, () => [productId])).find(({ id }) => id === productId)?.shipsOn;
  if (!day) return null;
  const rows = (await readOpenRows(shop)).filter(({ books }) =>
    books?.items.some((item) => item.productId === productId),
  );
  const move = (order: Order): Order => withNewDate(order, productId, day, { at: shop.now(), by: null });
  const orders = await readOrders(
    shop,
    rows.map(({ serial }) => serial),
  );
  await inBatches(
    orders.filter((order) => move(order) !== order),
    ({ serial }) => amendOrder(shop, serial, move),
  );
  return null;
}
