import { endExchange } from '../../domain/fulfilment/fulfilment.ts';
import { lackingAmong, markRestocked, unitsToRestock } from '../../domain/fulfilment/restock.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { isAccepted, linesFromShelf } from '../../domain/orders/order.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import type { Cause } from '../../domain/stock/shelf.ts';
import { type Move, moveStock, wasMoved } from '../../domain/stock/stock-moves.ts';
import { changeStockMakingRoom } from '../checkout/make-room.ts';
import { writeOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { withOpeningStock } from '../stock/storefront.ts';
import { tellWaitlist } from '../stock/waitlist.ts';

/** Makes the moves that the order's refunds and exchange still call for, each once. */
export async function moveOrderStock(shop: Shop, order: Order): Promise<Order> {
  const { serial, number, lines, exchange } = order;
  let latest = order;

  for (const { id, by, cancels } of order.refunds.filter(
    (refund) => refund.restock === 'due' && isAccepted(refund),
  )) {
    const shares = unitsToRestock(latest, id);
    await move(
      shop,
      `${serial}-${id}`,
      shares.flatMap(({ line, quantity }) => changeOf(shop, lines[line], quantity)),
      { by, why: `${cancels ? 'Cancelled' : 'Refunded'} in ${number}` },
    );
    latest = await writeOrder(shop, serial, (current) => markRestocked(current, id, shares));
  }
  if (exchange) {
    const { id, line, quantity, to, by } = exchange;
    const changes = [
      ...changeOf(shop, lines[line], quantity - lackingAmong(latest, exchange)),
      ...changeOf(shop, to, -quantity),
    ];
    const moved = await move(shop, `${serial}-${id}`, linesFromShelf(order).length > 0 ? changes : [], {
      by,
      why: `Exchanged in ${number}`,
    });
    latest = await writeOrder(shop, serial, (current) => endExchange(current, id, moved, shop.now()));
  }
  return latest;
}

async function move(shop: Shop, id: string, changes: Move[], cause: Omit<Cause, 'at'>): Promise<boolean> {
  const made = await changeStockMakingRoom(shop, (stock) => {
    const next = moveStock(stock, id, changes, { ...cause, at: shop.now() });
    return { next, result: wasMoved(next, id) };
  });
  shop.defer('waitlist', tellWaitlist(shop));
  return made;
}

function changeOf(shop: Shop, line: OrderLine | undefined, by: number): Move[] {
  return withOpeningStock(shop, line ? [line] : []).map(({ sku, openingStock }) => ({
    sku,
    openingStock,
    by,
  }));
}
