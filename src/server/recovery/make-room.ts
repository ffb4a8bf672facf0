// Renumbers an order that clashes with one in a backup. A shop that has lost its data may take an order before the
// backup is restored, and give it a number that the backup uses too.
import { withHistoryEntry } from '../../domain/history.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { changeCustomer } from '../customers/records.ts';
import { orderNumber, readOrder } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

/**
 * Copies the order under `key` to a free number above `above`, and points its buyer's records at the new number, so
 * that the buyer is never shown the restored order that gets the old number. Safe to repeat.
 */
export async function moveOrderToNewNumber(shop: Shop, key: string, above: number): Promise<void> {
  const { store } = shop;
  const order = await readOrder(shop, Number(key.slice(documents.order.prefix.length)));
  const { serial } = await storeCopy(shop, order, above + 1);
  const repointed = <List extends { orderSerials: number[] }>(list: List | null): List | null =>
    list && {
      ...list,
      orderSerials: list.orderSerials.map((each) => (each === order.serial ? serial : each)),
    };

  await store.update(documents.account(order.browserId), repointed);
  // Remove the order's summary from each customer record. It is added again, under the new number, after the
  // restore.
  for (const id of order.customerIds)
    await changeCustomer(shop, id, (record) => ({
      ...(repointed(record) ?? record),
      orders: record.orders.filter((each) => each.serial !== order.serial),
    }));
  await inBatches(await idsIn(store, documents.checkout), async (id) => {
    const checkout = await readUnlessDamaged(store, documents.checkout(id));
    if (checkout?.paymentId !== order.payment.id) return;
    await store.update(documents.checkout(id), (stored) =>
      stored?.sold ? { ...stored, sold: { ...stored.sold, orderSerial: serial } } : stored,
    );
  });
}

async function storeCopy(shop: Shop, order: Order, serial: number): Promise<Order> {
  const moved = withHistoryEntry(
    { ...order, serial, number: orderNumber(shop, serial) },
    { at: shop.now(), by: null },
    `Was ${order.number}, a number that a restored order has`,
  );
  const stored = await shop.store.create(documents.order(serial), moved);
  return stored.payment.id === order.payment.id ? stored : storeCopy(shop, order, serial + 1);
}
