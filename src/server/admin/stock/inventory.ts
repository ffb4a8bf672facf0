import { frontAndBack } from '../../../domain/catalogue/picture.ts';
import type { Product, Variant } from '../../../domain/catalogue/product.ts';
import type { ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import { countsOfVariant, lastCountOf } from '../../../domain/stock/shelf.ts';
import type { Stock } from '../../../domain/stock/stock.stored.ts';
import { heldIn, liveHolds } from '../../../domain/stock/stock.ts';
import { readProducts } from '../../catalogue/products.ts';
import { updateStockForStaff } from '../../orders/shortfalls.ts';
import { readToShip } from '../../orders/to-ship.ts';
import type { Shop } from '../../shop.ts';

export interface ProductInventory extends Pick<Product, 'id' | 'handle' | 'name' | 'category' | 'hidden'> {
  picture: string | null;
  variants: ShelfCount[];
}

/** The stock at one moment, and by SKU the units that had then been sold and not shipped. */
export interface Shelves {
  stock: Stock;
  toShip: ReadonlyMap<string, number>;
}

export async function readInventory(shop: Shop): Promise<ProductInventory[]> {
  const [products, shelves] = await Promise.all([readProducts(shop), readShelves(shop)]);
  return products.map((product) => inventoryOf(product, shelves, shop.now()));
}

export async function readShelves(shop: Shop): Promise<Shelves> {
  const stock = await updateStockForStaff(shop);
  return { stock, toShip: await readToShip(shop, stock) };
}

export function inventoryOf(product: Product, shelves: Shelves, now: number): ProductInventory {
  const { id, handle, name, category, hidden, pictures } = product;
  const variants = product.variants.map((variant) => shelfCountOf(variant, shelves, now));
  return { id, handle, name, category, hidden, picture: frontAndBack(pictures, null).front, variants };
}

export function shelfCountOf(variant: Variant, { stock, toShip }: Shelves, now: number): ShelfCount {
  const { sku, size, color } = variant;
  return {
    sku,
    size,
    color,
    ...countsOfVariant(stock, variant),
    held: heldIn(liveHolds(stock, now), sku),
    toShip: toShip.get(sku) ?? 0,
    lastCount: lastCountOf(stock, sku),
    soldSinceCount: stock.soldSinceCount.includes(sku),
  };
}
