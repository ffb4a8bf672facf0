import type { Variant } from '../../../domain/catalogue/product.ts';
import { applyOnce, findRepeat } from '../../../domain/idempotency.ts';
import { type CountChange, NOT_IN_SHOP, whyNotSave } from '../../../domain/stock/count-change.ts';
import { countedAs, countOn } from '../../../domain/stock/shelf-counts.ts';
import { type NewCount, recount } from '../../../domain/stock/shelf.ts';
import { readProducts, variantsBySku } from '../../catalogue/products.ts';
import { keyedRequest } from '../../platform/request-keys.ts';
import type { Shop } from '../../shop.ts';
import { newCountId } from '../../stock/stock.ts';
import { afterStockSave, causeOfCount, changeCounts, type Counting } from './counting.ts';
import { shelfCountOf, type Shelves } from './inventory.ts';

export interface SavedChanges {
  saved: number;
  refused: { sku: string; reason: string }[];
}

/**
 * Saves new counts for many SKUs in one write. A row whose SKU's count has changed since staff saw it is refused, and
 * the other rows are saved. If one such row failed them all, a busy shop could never upload a stock spreadsheet.
 */
export async function saveCountChanges(
  shop: Shop,
  changes: readonly CountChange[],
  counting: Counting,
): Promise<SavedChanges> {
  const variants = variantsBySku(await readProducts(shop));
  const { id, basis, act } = counting;
  const request = keyedRequest(id, { basis, changes }, act.at);
  const countId = newCountId();
  const counted = changes.flatMap(({ sku }) => variants.get(sku) ?? []);

  const refused = await changeCounts(shop, basis, counted, (shelves) => {
    const rows = changes.map((change, position) => ({
      position,
      sku: change.sku,
      ...checkChange(change, variants.get(change.sku), shelves, counting),
    }));
    // A repeated request changes nothing, and reports the same rows as refused as its first try did.
    const refusedOnFirstTry = findRepeat(shelves.stock, request)?.result;
    if (Array.isArray(refusedOnFirstTry))
      return {
        next: shelves.stock,
        result: rows.filter(({ position }) => refusedOnFirstTry.includes(position)),
      };

    const refusedRows = rows.filter(({ count }) => !count);
    const counts = rows.flatMap(({ count }) => count ?? []);
    const next = applyOnce(
      shelves.stock,
      request,
      (stock) => recount(stock, counts, countId, causeOfCount(counting)),
      { result: refusedRows.map(({ position }) => position) },
    );
    return { next, result: refusedRows };
  });

  const saved = changes.length - refused.length;
  if (saved > 0) await afterStockSave(shop);
  return {
    saved,
    refused: refused.map(({ sku, reason = 'Left out when this was first sent' }) => ({ sku, reason })),
  };
}

/** The new count that one row asks for, or the reason why the row must be left out. */
function checkChange(
  change: CountChange,
  variant: Variant | undefined,
  shelves: Shelves,
  { id, basis, act }: Counting,
): { count?: NewCount & { toShip: number }; reason?: string } {
  if (!variant) return { reason: NOT_IN_SHOP };
  const current = shelfCountOf(variant, shelves, act.at);
  // A request with no idempotency key and no `lastCount` (the id of the SKU's latest stock count) gives no sure
  // way to detect a retry. So a row that asks for the count that the SKU already has is treated as a retry, not a
  // conflict.
  const isRepeat = !id && !change.lastCount && change.count === countOn(basis, current);
  const reason = isRepeat ? null : whyNotSave(basis, change, current);
  if (reason) return { reason };
  return { count: { ...variant, ...countedAs(basis, change.count, current), toShip: current.toShip } };
}
