import { withPreOrdersOf } from '../../domain/stock/pre-orders.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { updateStockInTurn } from './queue/turn.ts';
import { readStock } from './stock.ts';

/**
 * Begins and ends pre-orders in the stock, to match the products, and returns the stock. A pre-order's date can
 * pass, or change in the catalogue file, without any request updating the stock. So code that relies on the stock
 * counts must call this first.
 */
export async function updatePreOrders(shop: Shop): Promise<Stock> {
  // Read the stock first. Saving a product writes the products and then the stock, so with this order of reads the
  // products are never older than the stock.
  const stock = await readStock(shop);
  const products = await readProducts(shop);
  if (withPreOrdersOf(stock, products, shop.now()) === stock) return stock;
  return updateStockInTurn(shop, (current) => {
    const next = withPreOrdersOf(current, products, shop.now());
    return { next, result: next };
  });
}
