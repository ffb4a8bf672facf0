import { type CountChange, NOT_IN_SHOP, objectionTo } from '../../../domain/stock/count-change.ts';
import { forSaleOf, lackingIn } from '../../../domain/stock/shelf-counts.ts';
import { type NewCount, recount } from '../../../domain/stock/shelf.ts';
import { readProducts, variantsBySku } from '../../catalogue/products.ts';
import { newId } from '../../platform/ids.ts';
import type { Shop } from '../../shop.ts';
import { countIdFor } from '../../stock/stock.ts';
import { announceStock, causeOfCount, changeCounts, type Counting } from './counting.ts';
import { shelfCountOf } from './inventory.ts';

export interface SavedChanges {
  saved: number;
  refused: { sku: string; reason: string }[];
}

/** One write. A change that has been overtaken is refused alone, or a busy shop could never save a file. */
export async function saveChanges(
  shop: Shop,
  changes: readonly CountChange[],
  counting: Counting,
): Promise<SavedChanges> {
  const variants = variantsBySku(await readProducts(shop));
  const { id = newId(), basis } = counting;
  const countId = countIdFor(JSON.stringify([id, changes]));
  const counted = changes.flatMap(({ sku }) => variants.get(sku) ?? []);

  const refused = await changeCounts(shop, basis, counted, (shelves) => {
    const counts: NewCount[] = [];
    const objections: SavedChanges['refused'] = [];
    for (const change of changes) {
      const variant = variants.get(change.sku);
      if (!variant) {
        objections.push({ sku: change.sku, reason: NOT_IN_SHOP });
        continue;
      }
      const today = shelfCountOf(variant, shelves, shop.now());
      // Saved by an earlier try under this id.
      if (today.lastCount === countId) continue;
      const reason = objectionTo(basis, change, today);
      if (reason) objections.push({ sku: change.sku, reason });
      else
        counts.push({
          ...variant,
          quantity: forSaleOf(basis, change.count, today.toShip),
          lacking: lackingIn(basis, change.count, today.toShip),
        });
    }
    return { next: recount(shelves.stock, counts, countId, causeOfCount(counting)), result: objections };
  });

  const saved = changes.length - refused.length;
  if (saved > 0) await announceStock(shop);
  return { saved, refused };
}
