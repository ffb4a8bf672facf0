import { findRepeat, withRequest } from '../../../domain/idempotency.ts';
import { sum } from '../../../domain/money.ts';
import { Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import { isStale } from '../../../domain/stale-edits.ts';
import { describeCommittedUnits, isBelowHeld } from '../../../domain/stock/count-change.ts';
import {
  countedAs,
  countOn,
  countsOfSize,
  spreadTotal,
  totalsBySize,
  type CountBasis,
  type ShelfCount,
} from '../../../domain/stock/shelf-counts.ts';
import { recount } from '../../../domain/stock/shelf.ts';
import { noSuchProduct, readProducts } from '../../catalogue/products.ts';
import { keyedRequest } from '../../platform/request-keys.ts';
import type { Shop } from '../../shop.ts';
import { newCountId } from '../../stock/stock.ts';
import { afterStockSave, causeOfCount, changeCounts, type Counting } from './counting.ts';
import { inventoryOf, type ProductInventory } from './inventory.ts';

/**
 * New unit counts by size, for one colour or, without `color`, summed over all colours. `expected` holds the
 * counts that the staff member last saw, so that a stale edit can be refused.
 */
export interface Recount {
  inventory: Record<string, number>;
  color?: string | null;
  expected?: Record<string, number> | null;
}

/** Saves one product's recounts, all of them or none, and returns the product's new inventory. */
export async function saveCounts(
  shop: Shop,
  productId: number,
  recounts: readonly Recount[],
  counting: Counting,
): Promise<ProductInventory> {
  const product = (await readProducts(shop)).find(({ id }) => id === productId) ?? noSuchProduct();
  const { id, basis, act } = counting;
  const request = keyedRequest(id, { productId, basis, recounts }, act.at);
  const countId = newCountId();

  const saved = await changeCounts(shop, basis, product.variants, (shelves) => {
    const current = inventoryOf(product, shelves, shop.now());
    if (findRepeat(shelves.stock, request)) return { next: shelves.stock, result: current };
    const units = recounts.flatMap((each) => newCountsFor(current, each, basis));
    const counts = product.variants.flatMap((variant) =>
      units.filter(({ sku }) => sku === variant.sku).map((count) => ({ ...variant, ...count })),
    );
    const next = withRequest(recount(shelves.stock, counts, countId, causeOfCount(counting)), request);
    return { next, result: inventoryOf(product, { ...shelves, stock: next }, shop.now()) };
  });
  await afterStockSave(shop);
  return saved;
}

/**
 * Turns totals by size into a count for each SKU. Refuses a stale total, or one below the units held in
 * checkouts.
 */
function newCountsFor(
  current: ProductInventory,
  { inventory, color, expected }: Recount,
  basis: CountBasis,
): ShelfCount[] {
  const counts = current.variants.filter((count) => !color || count.color === color);
  if (counts.length === 0)
    throw new Refusal('unknown_variant', `${current.name} does not come in "${color}".`);
  const bySize = totalsBySize(counts, (count) => countOn(basis, count));
  const conflict = (code: RefusalCode, message: string): Refusal =>
    new Refusal(code, message, {
      details: { inventory: Object.fromEntries(bySize), variants: current.variants },
    });
  const seen = new Map(Object.entries(expected ?? {}));

  return Object.entries(inventory).flatMap(([size, total]) => {
    const ofSize = countsOfSize(counts, size);
    const label = [color, size].filter(Boolean).join(' / ');
    if (isStale({ seen: seen.get(size), current: bySize.get(size) })) {
      throw conflict('stock_changed', `${label} was ${seen.get(size)} and is now ${bySize.get(size)}.`);
    }
    const totals = spreadTotal(basis, ofSize, total);
    const counted = ofSize.map((current, index) => ({ current, count: totals[index] ?? 0 }));
    if (counted.some(({ current, count }) => isBelowHeld(basis, count, current))) {
      const held = sum(ofSize.map((count) => count.held));
      const toShip = sum(ofSize.map((count) => count.toShip));
      throw conflict(
        'below_held',
        `${label} cannot go below ${describeCommittedUnits(basis, { held, toShip })}.`,
      );
    }
    return counted.map(({ current, count }) => ({ ...current, ...countedAs(basis, count, current) }));
  });
}
