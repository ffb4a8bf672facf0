import type { CatalogueEntry } from '../../../domain/catalogue/product.schema.ts';
import type { Attribution } from '../../../domain/history.ts';
import { applyOnce, type KeyedRequest } from '../../../domain/idempotency.ts';
import { recount } from '../../../domain/stock/shelf.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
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
  const given = new Map(Object.entries(units));
  const request = keyedByContents({ productId: entry.id, revision }, act.at);
  await addCounts(shop, act, request, (stock) =>
    sent.variants.map(({ sku, stock: opening }) => {
      const openingStock = file?.variants.find((variant) => variant.sku === sku)?.stock ?? 0;
      const quantity = given.get(sku) ?? (isCounted(stock, sku, file) ? 0 : opening);
      return { sku, quantity: onShelf(stock, { sku, openingStock }) === 0 ? quantity : 0 };
    }),
  );
}

/**
 * Sets the starting stock of many products in one write. Each variant that has no stock count yet gets the
 * quantity in its `stock` field. Safe to repeat.
 */
export function addFirstCounts(
  shop: Shop,
  products: readonly { sent: CatalogueEntry; file: CatalogueEntry | null }[],
  act: Attribution,
): Promise<void> {
  return addCounts(shop, act, undefined, (stock) =>
    products.flatMap(({ sent, file }) =>
      sent.variants.flatMap(({ sku, stock: quantity }) =>
        isCounted(stock, sku, file) ? [] : { sku, quantity },
      ),
    ),
  );
}

/**
 * Whether a SKU has a stock count, either in the stored `stock` or as opening stock in `file`, which is the
 * product as content/products.json has it.
 */
export function isCounted(stock: Stock, sku: string, file: CatalogueEntry | null): boolean {
  return Object.hasOwn(stock.shelf, sku) || Boolean(file?.variants.some((variant) => variant.sku === sku));
}

async function addCounts(
  shop: Shop,
  act: Attribution,
  request: KeyedRequest | undefined,
  quantitiesFor: (stock: Stock) => { sku: string; quantity: number }[],
): Promise<void> {
  const countId = newCountId();
  await changeStock(shop, (stock) => {
    const counts = quantitiesFor(stock).flatMap(({ sku, quantity }) =>
      quantity > 0 ? { sku, openingStock: 0, shelf: quantity, toShip: 0 } : [],
    );
    return applyOnce(stock, request, () =>
      recount(stock, counts, countId, { ...act, why: 'Added with the product' }),
    );
  });
  await updatePreOrders(shop);
  shop.defer('stock.history', copyStockChanges(shop));
}
