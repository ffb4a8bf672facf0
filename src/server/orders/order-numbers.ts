import type { Order } from '../../domain/orders/order.stored.ts';
import { renumberSale, findSale, type Sale } from '../../domain/stock/selling.ts';
import type { Shop } from '../shop.ts';
import { updateStockInTurn } from '../stock/queue/turn.ts';
import { documents, idsIn } from '../storage/documents.ts';

/**
 * Stores the order for a sale, or returns it if the same payment has already stored it. Order serials come
 * from a counter in the stock document. If that document was lost or replaced by an older copy, it hands out
 * serials that other orders already have, and the sale then gets a serial above all of them.
 */
export async function storeWithUniqueNumber(
  shop: Shop,
  sale: Sale,
  orderFor: (sale: Sale) => Order,
): Promise<Order> {
  const fresh = orderFor(sale);
  const order = await shop.store.create(documents.order(fresh.serial), fresh);
  return order.payment.id === fresh.payment.id
    ? order
    : storeWithUniqueNumber(shop, await renumber(shop, sale), orderFor);
}

async function renumber(shop: Shop, sale: Sale): Promise<Sale> {
  const serials = await idsIn(shop.store, documents.order);
  const highest = serials.reduce((most, serial) => Math.max(most, Number(serial)), sale.orderSerial);
  const orderSerial = await updateStockInTurn(shop, (stock) => {
    const next = renumberSale(stock, sale, highest);
    return { next, result: findSale(next, sale.checkoutId)?.orderSerial ?? next.lastOrderSerial };
  });
  // Store the new serial on the checkout, because later events from Stripe find the order through its checkout.
  await shop.store.update(documents.checkout(sale.checkoutId), (checkout) =>
    checkout?.sold?.orderSerial === sale.orderSerial
      ? { ...checkout, sold: { ...checkout.sold, orderSerial } }
      : checkout,
  );
  // Store the new serial in any `staffSale` document too, because a retry of a sale by staff finds the order there.
  await shop.store.update(documents.staffSale(sale.checkoutId), (record) =>
    record?.orderSerial === sale.orderSerial ? { ...record, orderSerial } : record,
  );
  return { ...sale, orderSerial };
}
