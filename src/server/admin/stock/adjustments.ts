import { MAX_UNITS } from '../../../domain/catalogue/limits.ts';
import { describeItem, type Options } from '../../../domain/catalogue/product.ts';
import type { Attribution } from '../../../domain/history.ts';
import { findRepeat } from '../../../domain/idempotency.ts';
import { invalid, Refusal } from '../../../domain/refusal.ts';
import { countsOfVariant, freeUnits, withLastCount } from '../../../domain/stock/shelf.ts';
import { moveStock, unitsToTake, type Move } from '../../../domain/stock/stock-moves.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { liveHolds } from '../../../domain/stock/stock.ts';
import { noSuchSku, readProducts, variantsBySku } from '../../catalogue/products.ts';
import { changeStockCancellingLapsedHolds } from '../../checkout/lapsed-holds.ts';
import { updateStockForStaff } from '../../orders/shortfalls.ts';
import { keyedRequest } from '../../platform/request-keys.ts';
import type { Shop } from '../../shop.ts';
import { newCountId } from '../../stock/stock.ts';
import { afterStockSave } from './counting.ts';

/** A stock change that is not an order. A positive `by` adds units, and a negative `by` removes them. */
export interface Adjustment {
  id: string;
  /** Why the stock changed. Required when units are removed. */
  reason: string;
  changes: { sku: string; by: number }[];
}

/**
 * Applies a delivery or a write-off: all of its changes or none, and only once for each `id`. The changes are
 * relative, so they stay correct whatever has sold meanwhile.
 */
export async function adjustStock(
  shop: Shop,
  { id, reason, changes }: Adjustment,
  act: Attribution,
): Promise<void> {
  const isDelivery = changes.every(({ by }) => by > 0);
  if (!isDelivery && !reason) throw invalid([['reason', 'is required to write units off']]);
  const variants = variantsBySku(await readProducts(shop));
  const moves = changes.map(({ sku, by }) => ({
    ...(variants.get(sku) ?? noSuchSku(sku)),
    by,
    kind: 'goods' as const,
  }));
  const kind = isDelivery ? 'Delivery' : 'Write-off';
  const cause = { ...act, why: reason ? `${kind}: ${reason}` : kind };
  const request = keyedRequest(id, { reason, changes }, act.at);

  const countId = newCountId();
  await updateStockForStaff(shop);

  await changeStockCancellingLapsedHolds(shop, (stock) => {
    if (findRepeat(stock, request)) return { next: stock, result: undefined };
    for (const move of moves) requirePossible(stock, move, act.at);
    return {
      next: moveStock(withLastCount(stock, moves, countId), request, moves, cause),
      result: undefined,
    };
  });
  await afterStockSave(shop);
}

function requirePossible(stock: Stock, move: Move & Options & { name: string }, now: number): void {
  const free = unitsToTake(stock, move, liveHolds(stock, now));
  if (move.by < 0 && -move.by > free) {
    const message = `Only ${free} of ${describeItem(move)} can be written off: no more are for sale and outside a checkout.`;
    throw new Refusal('not_enough_stock', message);
  }
  if (freeUnits(countsOfVariant(stock, move)) + move.by > MAX_UNITS)
    throw new Refusal('over_limit', `That would be over ${MAX_UNITS} units of ${describeItem(move)}.`);
}
