import { withPreOrdersOf } from '../../domain/stock/pre-orders.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { readProducts } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { updateStockInTurn } from './queue/turn.ts';
import { readStock } from './stock.ts';

/**
 * Begins and ends pre-orders in the stock, to match the products, and returns the stock. A pre-order's date can pass, or
 * change in the catalogue file, with no request to say so. So whatever relies on the counts calls this first.
 */
export async function updatePreOrders(shop: Shop): Promise<Stock> {
  // The products are read second. A product's save writes them before the stock, so they are never the older of the two.
  const stock = await readStock(shop);
  const products = await readProducts(shop);
  if (withPreOrdersOf(stock, products, shop.now()) === stock) return stock;
  return updateStockInTurn(shop, (current) => {
    const next = withPreOrdersOf(current, products, shop.now());
    return { next, result: next };
  });
}
