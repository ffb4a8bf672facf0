import type { Options } from '../catalogue/product.ts';
import { ONE_SIZE } from '../catalogue/sizes.ts';
import { tally } from '../lists.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { shelfLabel, stockLevel } from './stock-labels.ts';
import type { Units } from './stock.ts';

export interface ShelfCount extends Options {
  sku: string;
  /** The units for sale, including those held by checkouts. */
  shelf: number;
  held: number;
  /** The units that are sold and have not shipped. */
  toShip: number;
  /** How many of the `toShip` units were missing when staff last counted. */
  lacking: number;
  /** An id that changes whenever staff count this variant. */
  lastCount: string;
}

/**
 * What a count by staff measures: the units for sale, or all units on hand, including those sold and not
 * shipped.
 */
export type CountBasis = 'forSale' | 'onHand';

/** The variant's units for sale or on hand, according to `basis`. */
export function countOn(basis: CountBasis, { shelf, toShip, lacking }: ShelfCount): number {
  return basis === 'onHand' ? shelf + toShip - lacking : shelf;
}

/** How many of `count` units are for sale. If the units on hand do not even cover `toShip`, none are for sale. */
export function forSaleOf(basis: CountBasis, count: number, toShip: number): number {
  return basis === 'onHand' ? Math.max(0, count - toShip) : count;
}

/** How many units a count of what is on hand falls short of the units to ship. */
export function lackingIn(basis: CountBasis, count: number, toShip: number): number {
  return basis === 'onHand' ? Math.max(0, toShip - count) : 0;
}

/**
 * Whether one variant is sold out, or low enough that shoppers are told "Only 3 left" or fewer. Checked by
 * variant, since a size runs out long before its product does.
 */
export function isRunningOut({ shelf }: Pick<ShelfCount, 'shelf'>): boolean {
  return ['low', 'out'].includes(stockLevel(shelf));
}

/** Units by size, summed over colours. A Map, because an object would reorder sizes such as 7.5 and 8. */
export function totalsBySize<V extends Options>(
  variants: readonly V[],
  unitsOf: (variant: V) => number,
): Map<string, number> {
  return tally(variants.map((variant) => [variant.size ?? ONE_SIZE, unitsOf(variant)]));
}

export function countsOfSize(counts: readonly ShelfCount[], size: string): ShelfCount[] {
  const fitting = counts.filter((count) => (count.size ?? ONE_SIZE) === size);
  if (fitting.length === 0) throw new Refusal('unknown_variant', `There is no size "${size}" to count.`);
  return fitting;
}

/**
 * Returns new counts for the colours of one size, adding up to `total`. An increase goes to the first colour.
 * A decrease is taken from the colours in order, sparing held units.
 */
export function spreadTotal(counts: readonly ShelfCount[], total: number): Units {
  let difference = total - sum(counts.map(({ shelf }) => shelf));
  return counts.map(({ sku, shelf, held }) => {
    const quantity = Math.max(held, shelf + difference);
    difference -= quantity - shelf;
    return { sku, quantity };
  });
}

/** Whether any variant is running out, or the product as a whole is. */
export function hasLowStock(variants: readonly ShelfCount[]): boolean {
  return variants.some(isRunningOut) || shelfLabel(sum(variants.map(({ shelf }) => shelf))) !== 'In Stock';
}

/** Sorts variants so that each colour's are together, which is how boxes arrive and shelves are stacked. */
export function byColor<V extends Options>(variants: readonly V[]): V[] {
  return [...Map.groupBy(variants, ({ color }) => color).values()].flat();
}
