import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import type { Attribution } from '../../../domain/history.ts';
import { applyOnce } from '../../../domain/idempotency.ts';
import { recount } from '../../../domain/stock/shelf.ts';
import { onShelf } from '../../../domain/stock/stock.ts';
import { keyedByContents } from '../../platform/request-keys.ts';
import type { Shop } from '../../shop.ts';
import { copyStockChanges } from '../../stock/history.ts';
import { updatePreOrders } from '../../stock/pre-orders.ts';
import { changeStock, newCountId } from '../../stock/stock.ts';

interface SavedProduct {
  entry: CatalogueEntry;
  /** The product as content/products.json has it. Null for a product that staff created in the admin. */
  file: CatalogueEntry | null;
  revision: number;
}

/**
 * Adds the starting stock that staff typed in the product editor. The quantity comes from `units`, by SKU, or
 * else from the variant's `stock` if the SKU is new. `units` also covers an existing SKU, such as one that
 * has just been given its first size or colour. A SKU that already has stock is never overwritten.
 */
export async function addStartingStock(
  shop: Shop,
  { entry, file, revision }: SavedProduct,
  sent: CatalogueEntry,
  act: Attribution,
  units: Record<string, number> = {},
): Promise<void> {
  const request = keyedByContents({ productId: entry.id, revision }, act.at);
  const countId = newCountId();
  const given = new Map(Object.entries(units));

  await changeStock(shop, (stock) => {
    const counts = sent.variants.flatMap(({ sku, stock: opening }) => {
      const openingStock = file?.variants.find((variant) => variant.sku === sku)?.stock;
      const isNew = !Object.hasOwn(stock.shelf, sku) && openingStock === undefined;
      const quantity = given.get(sku) ?? (isNew ? opening : 0);
      const isShelfEmpty = onShelf(stock, { sku, openingStock: openingStock ?? 0 }) === 0;
      return isShelfEmpty && quantity > 0 ? { sku, openingStock: 0, shelf: quantity, toShip: 0 } : [];
    });
    return applyOnce(stock, request, () =>
      recount(stock, counts, countId, { ...act, why: 'Added with the product' }),
    );
  });
  await updatePreOrders(shop);
  shop.defer('stock.history', copyStockChanges(shop));
}
