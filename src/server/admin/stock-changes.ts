import { type CountChange, NOT_IN_SHOP, objectionTo } from '../../domain/stock/count-change.ts';
import { heldIn, lastCountOf, liveHolds, onShelf, recount, type Units } from '../../domain/stock/stock.ts';
import { readProducts } from '../catalogue/products.ts';
import { changeStockMakingRoom } from '../checkout/make-room.ts';
import { newId } from '../platform/ids.ts';
import { pagesChanged } from '../publishing/publishing.ts';
import type { Shop } from '../shop.ts';
import { countIdFor } from '../stock/stock.ts';
import { tellWaitlist } from '../stock/waitlist.ts';

export interface SavedChanges {
  saved: number;
  refused: { sku: string; reason: string }[];
}

/** One write. A change that a sale has overtaken is refused alone, or a busy shop could never save a file. */
export async function saveChanges(
  shop: Shop,
  changes: readonly CountChange[],
  id = newId(),
): Promise<SavedChanges> {
  const variants = new Map(
    (await readProducts(shop)).flatMap((product) =>
      product.variants.map((variant) => [variant.sku, variant] as const),
    ),
  );
  const countId = countIdFor(JSON.stringify([id, changes]));
  const refused = await changeStockMakingRoom(shop, (stock) => {
    const holds = liveHolds(stock, shop.now());
    const counts: Units = [];
    const objections: SavedChanges['refused'] = [];
    for (const change of changes) {
      const { sku, count } = change;
      // Saved by an earlier try under this id.
      if (lastCountOf(stock, sku) === countId) continue;
      const variant = variants.get(sku);
      const reason = variant
        ? objectionTo(change, {
            shelf: onShelf(stock, variant),
            held: heldIn(holds, sku),
            lastCount: lastCountOf(stock, sku),
          })
        : NOT_IN_SHOP;
      if (reason) objections.push({ sku, reason });
      else counts.push({ sku, quantity: count });
    }
    return { next: recount(stock, counts, countId), result: objections };
  });

  const saved = changes.length - refused.length;
  if (saved > 0) {
    await pagesChanged(shop);
    shop.defer('waitlist', tellWaitlist(shop));
  }
  return { saved, refused };
}
