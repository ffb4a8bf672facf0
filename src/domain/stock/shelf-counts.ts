import type { Options } from '../catalogue/product.ts';
import { ONE_SIZE } from '../catalogue/sizes.ts';
import { tally } from '../lists.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { freeUnits, type Counts } from './shelf.ts';
import { shelfLabel, stockLevel } from './stock-labels.ts';

export interface ShelfCount extends Options, Counts {
  sku: string;
  held: number;
  /** The units that are sold and have not shipped. */
  toShip: number;
  /** An id that changes whenever staff count this variant, take a delivery of it or write some off. */
  lastCount: string;
  /** Whether it has sold or shipped since staff last counted it. */
  soldSinceCount: boolean;
}

/**
 * What a count by staff measures: the units for sale, or all units on hand, including those sold and not
 * shipped.
 */
export type CountBasis = 'forSale' | 'onHand';

/** The variant's units for sale or on hand, according to `basis`. */
export function countOn(basis: CountBasis, counts: ShelfCount): number {
  // The sum is negative if goods were shipped before their delivery was booked in.
  return basis === 'onHand' ? Math.max(0, freeUnits(counts) + counts.toShip) : counts.shelf;
}

/**
 * A variant's counts after staff have counted `count` units. For a variant on pre-order, `shelf` is how many more
 * can be pre-ordered: an 'onHand' count leaves that number alone, and a 'forSale' count changes nothing else.
 */
export function countedAs(
  basis: CountBasis,
  count: number,
  { shelf, lacking, spare, toShip }: ShelfCount,
): Counts {
  if (basis === 'forSale') return { shelf: count, spare, lacking: spare === null && count > 0 ? 0 : lacking };
  const free = Math.max(0, count - toShip);
  return {
    lacking: Math.max(0, toShip - count),
    ...(spare === null ? { shelf: free, spare } : { shelf, spare: free }),
  };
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
 * Splits staff's count of one size among its colours. An increase goes first to the colours that have too few
 * units for their orders, and then to the first colour. A decrease is taken from the colours in order: first their
 * uncommitted units, and only then the rest. The caller must refuse a result that takes units reserved by
 * checkouts (see `isBelowHeld` in count-change.ts).
 */
export function spreadTotal(basis: CountBasis, colors: readonly ShelfCount[], total: number): number[] {
  const committed = (each: ShelfCount): number =>
    basis === 'forSale' ? each.held : each.toShip + (each.spare === null ? each.held : 0);
  const counts = colors.map((each) => countOn(basis, each));
  const moveTowards = (targetOf: (each: ShelfCount) => number): void =>
    colors.forEach((each, index) => {
      const count = counts[index] ?? 0;
      const [difference, room] = [total - sum(counts), targetOf(each) - count];
      if (difference * room > 0)
        counts[index] = count + Math.sign(room) * Math.min(Math.abs(difference), Math.abs(room));
    });
  moveTowards(committed);
  moveTowards(() => (total > sum(counts) ? Infinity : 0));
  return counts;
}

/** Whether any variant is running out, or the product as a whole is. */
export function hasLowStock(variants: readonly ShelfCount[]): boolean {
  return variants.some(isRunningOut) || shelfLabel(sum(variants.map(({ shelf }) => shelf))) !== 'In Stock';
}

/** Sorts variants so that each colour's are together, which is how boxes arrive and shelves are stacked. */
export function byColor<V extends Options>(variants: readonly V[]): V[] {
  return [...Map.groupBy(variants, ({ color }) => color).values()].flat();
}

export function isOnPreOrder({ variants }: { variants: readonly Counts[] }): boolean {
  return variants.some(({ spare }) => spare !== null);
}
