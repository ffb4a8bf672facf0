import type { Stock } from '../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { docs } from '../storage/documents.ts';

export async function readStock(shop: Pick<Shop, 'store'>): Promise<Stock> {
  return (await shop.store.read(docs.stock)) ?? NO_STOCK;
}

export async function changeStock(shop: Shop, change: (stock: Stock) => Stock): Promise<Stock> {
  const changed = await shop.store.update(docs.stock, (stored) => {
    const next = change(stored ?? NO_STOCK);
    return next === NO_STOCK ? stored : next;
  });
  return changed ?? NO_STOCK;
}
