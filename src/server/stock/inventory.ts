import { frontAndBack } from '../../domain/catalogue/picture.ts';
import type { Product } from '../../domain/catalogue/product.ts';
import type { ShelfCount } from '../../domain/stock/shelf-counts.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { heldIn, lastCountOf, liveHolds, onShelf } from '../../domain/stock/stock.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { readStock } from './stock.ts';

export interface ProductInventory extends Pick<Product, 'id' | 'handle' | 'name' | 'category' | 'hidden'> {
  picture: string | null;
  variants: ShelfCount[];
}

export async function readInventory(shop: Shop): Promise<ProductInventory[]> {
  const [products, stock] = await Promise.all([readProducts(shop), readStock(shop)]);
  return products.map((product) => inventoryOf(product, stock, shop.now()));
}

export function inventoryOf(product: Product, stock: Stock, now: number): ProductInventory {
  const { id, handle, name, category, hidden } = product;
  const holds = liveHolds(stock, now);
  const variants = product.variants.map((variant) => {
    const { sku, size, color } = variant;
    return {
      sku,
      size,
      color,
      shelf: onShelf(stock, variant),
      held: heldIn(holds, sku),
      lastCount: lastCountOf(stock, sku),
    };
  });
  return {
    id,
    handle,
    name,
    category,
    hidden,
    picture: frontAndBack(product.pictures, null).front,
    variants,
  };
}
