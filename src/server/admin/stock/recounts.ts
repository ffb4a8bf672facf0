import { findRepeat, withRequest } from '../../../domain/idempotency.ts';
import { sum } from '../../../domain/money.ts';
import { Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import { isStale } from '../../../domain/stale-edits.ts';
import { describeCommittedUnits } from '../../../domain/stock/count-change.ts';
import {
  type Basis,
  countOn,
  countsOfSize,
  forSaleOf,
  lackingIn,
  spreadTotal,
  totalsBySize,
} from '../../../domain/stock/shelf-counts.ts';
import { type NewCount, recount } from '../../../domain/stock/shelf.ts';
import { noSuchProduct, readProducts } from '../../catalogue/products.ts';
import { keyedRequest } from '../../platform/request-keys.ts';
import type { Shop } from '../../shop.ts';
import { newCountId } from '../../stock/stock.ts';
import { afterStockSave, causeOfCount, changeCounts, type Counting } from './counting.ts';
import { inventoryOf, type ProductInventory } from './inventory.ts';

/** New counts by size, for one colour or for all together. `expected` is what the editor last saw. */
export interface Recount {
  inventory: Record<string, number>;
  color?: string | null;
  expected?: Record<string, number> | null;
}

/** Saves all of the recounts or none. */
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
    const today = inventoryOf(product, shelves, shop.now());
    if (findRepeat(shelves.stock, request)) return { next: shelves.stock, result: today };
    const units = recounts.flatMap((each) => applyRecount(today, each, basis));
    const counts = product.variants.flatMap((variant) =>
      units.filter(({ sku }) => sku === variant.sku).map((count) => ({ ...variant, ...count })),
    );
    const next = withRequest(recount(shelves.stock, counts, countId, causeOfCount(counting)), request);
    return { next, result: inventoryOf(product, { ...shelves, stock: next }, shop.now()) };
  });
  await afterStockSave(shop);
  return saved;
}

function applyRecount(
  today: ProductInventory,
  { inventory, color, expected }: Recount,
  basis: Basis,
): Omit<NewCount, 'openingStock'>[] {
  const counts = today.variants.filter((count) => !color || count.color === color);
  if (counts.length === 0) throw new Refusal('unknown_variant', `${today.name} does not come in "${color}".`);
  const bySize = totalsBySize(counts, (count) => countOn(basis, count));
  const conflict = (code: RefusalCode, message: string): Refusal =>
    new Refusal(code, message, {
      details: { inventory: Object.fromEntries(bySize), variants: today.variants },
    });
  const seen = new Map(Object.entries(expected ?? {}));

  return Object.entries(inventory).flatMap(([size, total]) => {
    const ofSize = countsOfSize(counts, size);
    const label = [color, size].filter(Boolean).join(' / ');
    if (isStale({ seen: seen.get(size), current: bySize.get(size) })) {
      throw conflict('stock_changed', `${label} was ${seen.get(size)} and is now ${bySize.get(size)}.`);
    }
    const held = sum(ofSize.map((count) => count.held));
    const toShip = sum(ofSize.map((count) => count.toShip));
    const forSale = forSaleOf(basis, total, toShip);
    if (forSale < held) {
      throw conflict(
        'below_held',
        `${label} cannot go below ${describeCommittedUnits(basis, { held, toShip })}.`,
      );
    }
    let unfound = lackingIn(basis, total, toShip);
    return spreadTotal(ofSize, forSale).map((count, index) => {
      const lacking = Math.min(unfound, ofSize[index]?.toShip ?? 0);
      unfound -= lacking;
      return { ...count, lacking };
    });
  });
}
