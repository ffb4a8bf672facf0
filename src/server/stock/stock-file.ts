import { type CountChange, NOT_IN_SHOP, objectionTo } from '../../domain/stock-file/count-change.ts';
import { OWN_COLUMNS } from '../../domain/stock-file/own-columns.ts';
import { heldIn, liveHolds, onShelf, setShelf, type Units } from '../../domain/stock.ts';
import { changeStockMakingRoom } from '../checkout/make-room.ts';
import { readProducts } from '../products/products.ts';
import { pagesChanged } from '../publishing.ts';
import type { Shop } from '../shop.ts';
import { toSpreadsheet } from '../spreadsheet.ts';
import { readInventory } from './inventory.ts';
import { tellWaitlist } from './waitlist.ts';

/** A spreadsheet would save 00123 as 123, 1E5 as 100000, and MAR-1 as a date. */
const NOT_SAFE_AS_TEXT = /^\d|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d.-]+$/i;

export interface SavedChanges {
  saved: number;
  refused: { sku: string; reason: string }[];
}

/** The count goes in twice, so that an upload can tell staff's edits from sales made since. */
export async function exportStock(shop: Shop): Promise<string> {
  const rows = (await readInventory(shop)).flatMap(({ name, variants }) =>
    variants.map(({ sku, color, size, shelf }) => [
      NOT_SAFE_AS_TEXT.test(sku) ? `'${sku}` : sku,
      name,
      color ?? '',
      size ?? '',
      String(shelf),
      String(shelf),
    ]),
  );
  return toSpreadsheet([Object.values(OWN_COLUMNS).map(([heading]) => heading), ...rows]);
}

/** One write. A change that a sale has overtaken is refused alone, or a busy shop could never save a file. */
export async function saveChanges(shop: Shop, changes: readonly CountChange[]): Promise<SavedChanges> {
  const variants = new Map(
    (await readProducts(shop)).flatMap((product) =>
      product.variants.map((variant) => [variant.sku, variant] as const),
    ),
  );
  let refused: SavedChanges['refused'] = [];
  await changeStockMakingRoom(shop, (stock) => {
    const holds = liveHolds(stock, shop.now());
    const counts: Units = [];
    refused = [];
    for (const change of changes) {
      const { sku, count } = change;
      const variant = variants.get(sku);
      const reason = variant
        ? objectionTo(change, { shelf: onShelf(stock, variant), held: heldIn(holds, sku) })
        : NOT_IN_SHOP;
      if (reason) refused.push({ sku, reason });
      else counts.push({ sku, quantity: count });
    }
    return counts.length > 0 ? setShelf(stock, counts) : stock;
  });

  const saved = changes.length - refused.length;
  if (saved > 0) {
    await pagesChanged(shop);
    shop.defer('waitlist', tellWaitlist(shop));
  }
  return { saved, refused };
}
