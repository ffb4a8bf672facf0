import type { Order } from '../../domain/orders/order.stored.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { noteUnreadable } from '../storage/health-record.ts';
import { listedVersionOf } from './order-index.ts';

/** Of the `wanted` serials, those that the order index lists but that could not be read. The owner is told of them. */
export async function findUnreadableOrders(
  shop: Shop,
  wanted: readonly number[],
  read: readonly Order[],
): Promise<number[]> {
  const absent = new Set(wanted).difference(new Set(read.map(({ serial }) => serial)));
  const listed = await inBatches([...absent], async (serial) =>
    (await listedVersionOf(shop, serial)) ? [serial] : [],
  );
  const serials = listed.flat();
  shop.defer(
    'health.damage',
    noteUnreadable(
      shop,
      serials.map((serial) => documents.order(serial).key),
    ),
  );
  return serials;
}
