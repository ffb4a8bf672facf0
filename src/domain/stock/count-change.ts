import { isStale } from '../stale-edits.ts';
import { countOf } from '../words.ts';
import { countedAs, countOn, type CountBasis, type ShelfCount } from './shelf-counts.ts';

/** The most count changes in one save. This many fit in a request's body even with the longest SKUs. */
export const CHANGES_PER_SAVE = 2000;

export interface CountChange {
  sku: string;
  /** The count that staff saw, which `count` is meant to replace. */
  expected: number;
  count: number;
  /** The id of the variant's latest stock count when `expected` was read, if that is known. */
  lastCount?: string | undefined;
}

export const NOT_IN_SHOP = 'Not in this shop';

/**
 * Why a new stock count must not be saved, or null if it may be. Both the preview and the save check this.
 */
export function whyNotSave(
  basis: CountBasis,
  { expected, count, lastCount: seen }: CountChange,
  latest: ShelfCount,
): string | null {
  const current = countOn(basis, latest);
  if (isStale({ seen: expected, current }))
    return `Was ${expected} and is now ${current}, so ${count} may be out of date`;
  if (isStale({ seen: seen || undefined, current: latest.lastCount }))
    return 'Counted or delivered since this file was downloaded, perhaps by this same file';
  if (isBelowHeld(basis, count, latest)) return `Cannot go below ${describeCommittedUnits(basis, latest)}`;
  return null;
}

/** Whether saving `count` would take off sale any units that open checkouts have reserved. */
export function isBelowHeld(basis: CountBasis, count: number, latest: ShelfCount): boolean {
  return countedAs(basis, count, latest).shelf < Math.min(latest.held, latest.shelf);
}

/** Names the units that a count cannot go below, as in "the 2 units in open checkouts and the 3 to ship". */
export function describeCommittedUnits(
  basis: CountBasis,
  { held, toShip }: Pick<ShelfCount, 'held' | 'toShip'>,
): string {
  const andOrders = basis === 'onHand' && toShip > 0 ? ` and the ${toShip} to ship` : '';
  return `the ${countOf(held, 'unit')} in open checkouts${andOrders}`;
}

/**
 * A warning if a count of the units on hand is too low for the orders to ship, or else null. Such a count is
 * still saved, so that nothing more is sold.
 */
export function shortfallOf(count: number, { toShip, spare }: ShelfCount): string | null {
  return count < toShip && spare === null ? `${toShip - count} too few for the ${toShip} to ship` : null;
}
