import { sum } from '../../domain/money.ts';
import { Refusal, type RefusalCode } from '../../domain/refusal.ts';
import { countsOfSize, spreadTotal, totalsBySize } from '../../domain/stock/shelf-counts.ts';
import { recount, type Units } from '../../domain/stock/stock.ts';
import { countOf } from '../../domain/words.ts';
import { noSuchProduct, readProducts } from '../catalogue/products.ts';
import { changeStockMakingRoom } from '../checkout/make-room.ts';
import { newId } from '../platform/ids.ts';
import { pagesChanged } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { inventoryOf, type ProductInventory } from '../stock/inventory.ts';
import { countIdFor } from '../stock/stock.ts';
import { tellWaitlist } from '../stock/waitlist.ts';

/** New counts by size, for one colour or for all together. `expected` is what the editor last saw. */
export interface Recount {
  inventory: Record<string, number>;
  color?: string | null;
  expected?: Record<string, number> | null;
}

/** Saves all of the recounts or none. Under the same `id`, the same recounts are saved once. */
export async function saveCounts(
  shop: Shop,
  productId: number,
  recounts: readonly Recount[],
  id = newId(),
): Promise<ProductInventory> {
  const product = (await readProducts(shop)).find(({ id }) => id === productId) ?? noSuchProduct();
  const countId = countIdFor(JSON.stringify([id, recounts]));

  const saved = await changeStockMakingRoom(shop, (stock) => {
    const today = inventoryOf(product, stock, shop.now());
    if (today.variants.some(({ lastCount }) => lastCount === countId)) return { next: stock, result: today };
    const next = recount(
      stock,
      recounts.flatMap((each) => applyRecount(today, each)),
      countId,
    );
    return { next, result: inventoryOf(product, next, shop.now()) };
  });
  await pagesChanged(shop);
  shop.defer('waitlist', tellWaitlist(shop));
  return saved;
}

function applyRecount(today: ProductInventory, { inventory, color, expected }: Recount): Units {
  const counts = today.variants.filter((count) => !color || count.color === color);
  if (counts.length === 0) throw new Refusal('unknown_variant', `${today.name} does not come in "${color}".`);
  const shelfBySize = totalsBySize(counts, ({ shelf }) => shelf);
  const conflict = (code: RefusalCode, message: string): Refusal =>
    new Refusal(code, message, {
      details: { inventory: Object.fromEntries(shelfBySize), variants: today.variants },
    });
  const seen = new Map(Object.entries(expected ?? {}));

  return Object.entries(inventory).flatMap(([size, total]) => {
    const ofSize = countsOfSize(counts, size);
    const label = [color, size].filter(Boolean).join(' / ');
    if (seen.has(size) && seen.get(size) !== shelfBySize.get(size)) {
      throw conflict('stock_changed', `${label} was ${seen.get(size)} and is now ${shelfBySize.get(size)}.`);
    }
    const held = sum(ofSize.map((count) => count.held));
    if (total < held) {
      throw conflict(
        'below_held',
        `${label} cannot go below the ${countOf(held, 'unit')} in open checkouts.`,
      );
    }
    return spreadTotal(ofSize, total);
  });
}
