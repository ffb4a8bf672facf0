import type { Options } from '../catalogue/product.ts';
import { ONE_SIZE } from '../catalogue/sizes.ts';
import { tally } from '../lists.ts';
import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { shelfLabel, stockLevel } from './stock-labels.ts';
import type { Units } from './stock.ts';

export interface ShelfCount extends Options {
  sku: string;
  /** For sale, held units included. */
  shelf: number;
  held: number;
  /** Sold, and not shipped. */
  toShip: number;
  /** How many of those the last count did not find. */
  lacking: number;
  /** Changes whenever staff count it. */
  lastCount: string;
}

/** What a number from staff counts: the units for sale, or all that are in the building. */
export type Basis = 'forSale' | 'onHand';

/** The variant's count on that basis. */
export function countOn(basis: Basis, { shelf, toShip, lacking }: ShelfCount): number {
  return basis === 'onHand' ? shelf + toShip - lacking : shelf;
}

/** How many of `count` units are for sale. If there are too few even for the orders, none are. */
export function forSaleOf(basis: Basis, count: number, toShip: number): number {
  return basis === 'onHand' ? Math.max(0, count - toShip) : count;
}

export function lackingIn(basis: Basis, count: number, toShip: number): number {
  return basis === 'onHand' ? Math.max(0, toShip - count) : 0;
}

/** A size runs out long before its product does. It is low when shoppers are told "Only 3 left", or worse. */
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

/** Brings one size to `total`. A gain goes to the first colour; a loss falls on them in order, sparing held units. */
export function spreadTotal(counts: readonly ShelfCount[], total: number): Units {
  let difference = total - sum(counts.map(({ shelf }) => shelf));
  return counts.map(({ sku, shelf, held }) => {
    const quantity = Math.max(held, shelf + difference);
    difference -= quantity - shelf;
    return { sku, quantity };
  });
}

/** Any size is running out, or the product as a whole is. */
export function hasLowStock(variants: readonly ShelfCount[]): boolean {
  return variants.some(isRunningOut) || shelfLabel(sum(variants.map(({ shelf }) => shelf))) !== 'In Stock';
}

/** Each colour together, as boxes arrive and shelves are stacked. */
export function byColor<V extends Options>(variants: readonly V[]): V[] {
  return [...Map.groupBy(variants, ({ color }) => color).values()].flat();
}
