// Changes the counts of units for sale (the stock's `shelf`), and records each change for the stock history.
import { closedForRestore } from '../refusal.ts';
import type { Stock, StockChange } from './stock.stored.ts';
import { type SkuWithOpeningStock, onShelf } from './stock.ts';

/** Why a count changed, when, and who changed it. */
export type Cause = Pick<StockChange, 'at' | 'by' | 'why'>;

/**
 * A variant's new units for sale. `lacking` is how many units a count fell short of those sold and not
 * shipped.
 */
export type NewCount = SkuWithOpeningStock & { quantity: number; lacking?: number };

/** The `lastCount` id of a variant that staff have never counted. */
const NEVER_COUNTED = 'v0';

/** Sets the variants' units for sale, and adds a history entry for each count that changes. */
export function changeShelf(stock: Stock, counts: readonly NewCount[], cause: Cause): Stock {
  if (stock.restoring && stock.restoring.lost !== 'nothing') closedForRestore();
  const next = { ...stock, shelf: { ...stock.shelf }, changes: [...stock.changes] };
  for (const { sku, openingStock, quantity } of counts) {
    const change = quantity - onShelf(next, { sku, openingStock });
    next.shelf[sku] = quantity;
    if (change !== 0) next.changes.push({ ...cause, serial: ++next.lastChange, sku, change, left: quantity });
  }
  return next;
}

/**
 * Like `changeShelf`, for a count by staff. It also stores `countId` for each variant, so that a recount can
 * be detected even if the quantity has come back to an earlier number.
 */
export function recount(stock: Stock, counts: readonly NewCount[], countId: string, cause: Cause): Stock {
  if (counts.length === 0) return stock;
  const counted = Object.fromEntries(counts.map(({ sku }) => [sku, countId]));
  return {
    ...withLacking(changeShelf(stock, counts, cause), counts),
    lastCount: { ...stock.lastCount, ...counted },
  };
}

export function lastCountOf({ lastCount }: Stock, sku: string): string {
  return (Object.hasOwn(lastCount, sku) ? lastCount[sku] : undefined) ?? NEVER_COUNTED;
}

/** How many units of a SKU the last count by staff fell short of those sold and not shipped. */
export function lackingOf({ lacking }: Stock, sku: string): number {
  return (Object.hasOwn(lacking, sku) ? lacking[sku] : undefined) ?? 0;
}

export function withLacking(stock: Stock, counts: readonly { sku: string; lacking?: number }[]): Stock {
  const all = {
    ...stock.lacking,
    ...Object.fromEntries(counts.map(({ sku, lacking = 0 }) => [sku, lacking])),
  };
  return { ...stock, lacking: Object.fromEntries(Object.entries(all).filter(([, units]) => units > 0)) };
}
