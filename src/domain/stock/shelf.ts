// Reads and changes a variant's counts, and records each change for the stock history.
import { closedForRestore } from '../refusal.ts';
import { isSame } from '../same.ts';
import type { Stock, StockChange } from './stock.stored.ts';
import { forSku, onShelf, type SkuWithOpeningStock } from './stock.ts';

/** Why a count changed, when, and who changed it. */
export type Cause = Pick<StockChange, 'at' | 'by' | 'why'>;

/** All that the stock knows of one variant's units. */
export interface Counts {
  /** The units for sale. For a variant on pre-order, this is how many more can be pre-ordered. */
  shelf: number;
  /** The units that were sold and are not physically in stock. */
  lacking: number;
  /** For a variant on pre-order, the units physically in stock that no order needs. Null for any other variant. */
  spare: number | null;
}

/** A variant with the counts that are to change. */
export type NewCount = SkuWithOpeningStock & Partial<Counts>;

/** The `lastCount` id of a variant that staff have never counted. */
const NEVER_COUNTED = 'v0';

export function countsOfVariant(stock: Stock, variant: SkuWithOpeningStock): Counts {
  return {
    shelf: onShelf(stock, variant),
    lacking: forSku(stock.lacking, variant.sku) ?? 0,
    spare: forSku(stock.preOrders, variant.sku) ?? null,
  };
}

/** The units physically in stock that no order needs. Negative if the orders need more than there is. */
export function freeUnits({ shelf, lacking, spare }: Counts): number {
  return (spare ?? shelf) - lacking;
}

/** Sets variants' counts, with no entry in the history. */
export function withCounts(stock: Stock, counts: readonly (Counts & { sku: string })[]): Stock {
  const merged = (known: Record<string, number>, valueOf: (each: Counts) => number | null): typeof known => {
    const all = Object.entries({
      ...known,
      ...Object.fromEntries(counts.map((each) => [each.sku, valueOf(each)])),
    });
    return Object.fromEntries(all.filter((entry): entry is [string, number] => entry[1] !== null));
  };
  return {
    ...stock,
    shelf: { ...stock.shelf, ...Object.fromEntries(counts.map(({ sku, shelf }) => [sku, shelf])) },
    lacking: merged(stock.lacking, ({ lacking }) => lacking || null),
    preOrders: merged(stock.preOrders, ({ spare }) => spare),
  };
}

/**
 * Sets variants' counts, and adds a history entry for each variant that changes or, with `recordsAll`, for every one.
 */
export function changeShelf(
  stock: Stock,
  changed: readonly NewCount[],
  cause: Cause,
  { recordsAll = false } = {},
): Stock {
  if (stock.restoring && stock.restoring.lost !== 'nothing') closedForRestore();
  const rows = changed.map((variant) => {
    const before = countsOfVariant(stock, variant);
    const { sku, shelf = before.shelf, lacking = before.lacking, spare = before.spare } = variant;
    return { sku, before, after: { shelf, lacking, spare } };
  });
  const entries = rows
    .filter(({ before, after }) => recordsAll || !isSame(before, after))
    .map(({ sku, before, after: { shelf, lacking, spare } }, index) => ({
      ...cause,
      serial: stock.lastChange + 1 + index,
      sku,
      change: shelf - before.shelf,
      left: shelf,
      ...(lacking > 0 && { lacking }),
      ...(spare !== null && { spare }),
    }));
  return {
    ...withCounts(
      stock,
      rows.map(({ sku, after }) => ({ sku, ...after })),
    ),
    changes: [...stock.changes, ...entries],
    lastChange: stock.lastChange + entries.length,
  };
}

/**
 * Like `changeShelf`, for a stock count by staff. `toShip` is how many of the variant's units were sold and not
 * yet shipped at the time of the count.
 */
export function recount(
  stock: Stock,
  counts: readonly (NewCount & { toShip: number })[],
  countId: string,
  cause: Cause,
): Stock {
  if (counts.length === 0) return stock;
  const settled = new Set(counts.filter(({ toShip }) => toShip === 0).map(({ sku }) => sku));
  return {
    ...withLastCount(changeShelf(stock, counts, cause, { recordsAll: true }), counts, countId),
    soldSinceCount: stock.soldSinceCount.filter((sku) => !settled.has(sku)),
  };
}

/**
 * Stores `countId` as the variants' latest count by staff. Comparing ids detects a change even if the quantity has
 * come back to an earlier number.
 */
export function withLastCount(stock: Stock, variants: readonly { sku: string }[], countId: string): Stock {
  const counted = Object.fromEntries(variants.map(({ sku }) => [sku, countId]));
  return { ...stock, lastCount: { ...stock.lastCount, ...counted } };
}

export function lastCountOf({ lastCount }: Stock, sku: string): string {
  return forSku(lastCount, sku) ?? NEVER_COUNTED;
}
