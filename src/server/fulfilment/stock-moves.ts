import { endExchange, isExchangeOfShipped } from '../../domain/fulfilment/exchange.ts';
import { markRestocked } from '../../domain/fulfilment/restock.ts';
import { endApproval } from '../../domain/fulfilment/returns.ts';
import { findRepeat } from '../../domain/idempotency.ts';
import type { MoveKind, Order, Restock } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { addUses } from '../../domain/stock/code-uses.ts';
import type { Cause } from '../../domain/stock/shelf.ts';
import { moveStock, wasMoved, type Move } from '../../domain/stock/stock-moves.ts';
import { changeStockCancellingLapsedHolds } from '../checkout/lapsed-holds.ts';
import { defaultShipBy, writeOrder } from '../orders/record.ts';
import type { Shop } from '../shop.ts';
import { notifyWaitlist } from '../stock/back-in-stock.ts';
import { withOpeningStock } from '../stock/storefront.ts';

/**
 * Applies the order's pending stock changes, each only once: restocks, an exchange, and replacements to set
 * aside for returns. Returns the order with the results recorded.
 */
export async function moveOrderStock(shop: Shop, order: Order): Promise<Order> {
  const { serial, number, lines, exchange } = order;
  const usesStock = linesFromShelf(order).length > 0;
  let latest = order;

  for (const { id, units, ...cause } of order.restocks) {
    await moveOnce(
      shop,
      `${serial}-${id}`,
      units.flatMap((unit) => movesFor(shop, unit, unit.quantity, unit.kind ?? 'goods')),
      cause,
    );
    latest = await writeOrder(shop, serial, (current) => markRestocked(current, id));
  }

  if (exchange) {
    const { id, line, quantity, to, by } = exchange;
    const changes = [
      ...movesFor(shop, lines[line], quantity, isExchangeOfShipped(order, exchange) ? 'goods' : 'order'),
      ...movesFor(shop, to, -quantity, 'order'),
    ];
    const moved = await moveOnce(shop, `${serial}-${id}`, usesStock ? changes : [], {
      by,
      why: `Exchanged in ${number}`,
    });
    latest = await writeOrder(shop, serial, (current) =>
      endExchange(current, id, moved, shop.now(), defaultShipBy(shop)),
    );
  }

  for (const approving of order.returns.filter(({ status }) => status === 'approving')) {
    const { id, tries, items, by } = approving;
    const changes = usesStock
      ? items.flatMap(({ to, quantity }) => movesFor(shop, to, -quantity, 'order'))
      : [];
    const moved = await moveOnce(shop, `${serial}-${id}.${tries}`, changes, {
      by,
      why: `Set aside for an exchange in ${number}`,
    });
    latest = await writeOrder(shop, serial, (current) => endApproval(current, approving, moved, shop.now()));
  }
  return latest;
}

/** Applies stock changes once per idempotency `key`. Returns false if there was too little stock for them. */
async function moveOnce(
  shop: Shop,
  key: string,
  changes: Move[],
  { code, ...cause }: Omit<Cause, 'at'> & Pick<Restock, 'code'>,
): Promise<boolean> {
  const request = { key, fingerprint: null, at: shop.now() };
  const made = await changeStockCancellingLapsedHolds(shop, (stock) => {
    const withUse = code && !findRepeat(stock, request) ? addUses(stock, code, -1) : stock;
    const next = moveStock(withUse, request, changes, { ...cause, at: shop.now() });
    return { next, result: wasMoved(next, request) };
  });
  shop.defer('waitlist', notifyWaitlist(shop));
  return made;
}

function movesFor(
  shop: Shop,
  line: Pick<OrderLine, 'productId' | 'sku'> | null | undefined,
  by: number,
  kind: MoveKind,
): Move[] {
  return withOpeningStock(shop, line ? [line] : []).map(({ sku, openingStock }) => ({
    sku,
    openingStock,
    by,
    kind,
  }));
}
