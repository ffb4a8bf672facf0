import type { Stock } from '../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Changed } from '../storage/store.ts';

export async function readStock(shop: Pick<Shop, 'store'>): Promise<Stock> {
  return (await shop.store.read(documents.stock)) ?? NO_STOCK;
}

export async function changeStock(shop: Shop, change: (stock: Stock) => Stock): Promise<void> {
  await changeStockWithResult(shop, (stock) => ({ next: change(stock), result: undefined }));
}

export function changeStockWithResult<Result>(
  shop: Shop,
  change: (stock: Stock) => Changed<Stock, Result>,
): Promise<Result> {
  return shop.store.updateWithResult(documents.stock, (stored) => {
    const { next, result } = change(stored ?? NO_STOCK);
    return { next: next === NO_STOCK ? stored : next, result };
  });
}

/** Short, since the stock keeps one for each SKU. The letter keeps a spreadsheet from taking it for a number. */
export function countIdFor(save: string): string {
  return `v${idFor(save).slice(0, 7)}`;
}
