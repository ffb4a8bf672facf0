// Every change to a count, and so to its history.
import type { Stock, StockChange } from './stock.stored.ts';
import { type Counted, onShelf } from './stock.ts';

/** Why units came or went, when, and who saw to it. */
export type Cause = Pick<StockChange, 'at' | 'by' | 'why'>;

export type NewCount = Counted & { quantity: number; lacking?: number };

/** Stands for the last count of a variant that staff have never counted. */
const NEVER_COUNTED = 'v0';

/** Gives variants new counts, and notes each one that differs. */
export function changeShelf(stock: Stock, counts: readonly NewCount[], cause: Cause): Stock {
  const next = { ...stock, shelf: { ...stock.shelf }, changes: [...stock.changes] };
  for (const { sku, openingStock, quantity } of counts) {
    const change = quantity - onShelf(next, { sku, openingStock });
    next.shelf[sku] = quantity;
    if (change !== 0) next.changes.push({ ...cause, serial: ++next.lastChange, sku, change, left: quantity });
  }
  return next;
}

/** As `changeShelf`, for a count by staff. A shelf can come back to an earlier number, but never to an earlier `countId`. */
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
