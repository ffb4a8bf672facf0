import type { Options } from '../catalogue/product.ts';
import { ONE_SIZE } from '../catalogue/sizes.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Units } from './stock.ts';

export interface ShelfCount extends Options {
  sku: string;
  shelf: number;
  held: number;
  /** Changes whenever staff count it. */
  lastCount: string;
}

/** Units by size, summed over colours. A Map, because an object would reorder sizes such as 7.5 and 8. */
export function totalsBySize<V extends Options>(
  variants: readonly V[],
  unitsOf: (variant: V) => number,
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const variant of variants) {
    const size = variant.size ?? ONE_SIZE;
    totals.set(size, (totals.get(size) ?? 0) + unitsOf(variant));
  }
  return totals;
}

export function countsOfSize(counts: readonly ShelfCount[], size: string): ShelfCount[] {
  const fitting = counts.filter((count) => (count.size ?? ONE_SIZE) === size);
  if (fitting.length === 0) throw new Refusal('unknown_variant', `There is no size "${size}" to count.`);
  return fitting;
}

/** Brings one size to `total`. A gain goes to the first colour; a loss falls on them in order, sparing held units. */
export function spreadTotal(counts: readonly ShelfCount[], total: number): Units {
  let difference = total - sum(counts.map(({ shelf }) => shelf));
  return counts.map(({ sku, shelf, held }) => {
    const quantity = Math.max(held, shelf + difference);
    difference -= quantity - shelf;
    return { sku, quantity };
  });
}
