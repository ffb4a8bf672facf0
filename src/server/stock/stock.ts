import { applyStockStep } from '../../domain/checkout/steps.ts';
import type { StockStep } from '../../domain/checkout/ticket.stored.ts';
import type { Stock } from '../../domain/stock/stock.stored.ts';
import { NO_STOCK } from '../../domain/stock/stock.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import type { Changed } from '../storage/store.ts';
import { updateStockInTurn } from './queue/turn.ts';

export async function readStock(shop: Pick<Shop, 'store'>): Promise<Stock> {
  return (await shop.store.read(documents.stock)) ?? NO_STOCK;
}

export function changeStock(shop: Shop, change: (stock: Stock) => Stock): Promise<void> {
  return updateStockInTurn(shop, (stock) => ({ next: change(stock), result: undefined }));
}

/**
 * Applies a checkout's step (hold, release, sell or finish) and returns the resulting stock. Under
 * contention, steps are applied in the order of `arrivedAt`.
 */
export function runStockStep(shop: Shop, step: StockStep, arrivedAt = shop.now()): Promise<Stock> {
  const change = (stock: Stock): Changed<Stock, Stock> => {
    const next = applyStockStep(stock, step);
    return { next, result: next };
  };
  return updateStockInTurn(shop, change, { step, arrivedAt });
}

export async function releaseCheckouts(shop: Shop, checkoutIds: string[]): Promise<void> {
  if (checkoutIds.length > 0) await runStockStep(shop, { kind: 'release', checkoutIds });
}

/**
 * A new value for a SKU's `lastCount`, the id of its latest count by staff. The id is short because the stock
 * keeps one for each SKU, and starts with a letter so that a spreadsheet does not take it for a number.
 */
export function newCountId(): string {
  return `v${newId().slice(0, 7)}`;
}
