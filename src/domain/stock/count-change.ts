import { isStale } from '../stale-edits.ts';
import { countOf } from '../words.ts';
import { type Basis, countOn, forSaleOf, type ShelfCount } from './shelf-counts.ts';

/** So many fit in one request's body even with the longest SKUs. */
export const CHANGES_PER_SAVE = 2000;

export interface CountChange {
  sku: string;
  /** The count that `count` was meant to replace. */
  expected: number;
  count: number;
  /** The variant's `lastCount` when `expected` was read, if that is known. */
  lastCount?: string | undefined;
}

export const NOT_IN_SHOP = 'Not in this shop';

/** Why a change must not be saved, if it must not. The preview and the save both ask. */
export function whyNotSave(
  basis: Basis,
  { expected, count, lastCount: seen }: CountChange,
  today: ShelfCount,
): string | null {
  const current = countOn(basis, today);
  if (count === current) return null;
  if (isStale({ seen: expected, current }))
    return `Was ${expected} and is now ${current}, so ${count} may be out of date`;
  if (isStale({ seen: seen || undefined, current: today.lastCount }))
    return 'Counted again since this file was downloaded, perhaps by this same file';
  if (forSaleOf(basis, count, today.toShip) < today.held)
    return `Cannot go below ${describeCommittedUnits(basis, today)}`;
  return null;
}

export function describeCommittedUnits(
  basis: Basis,
  { held, toShip }: Pick<ShelfCount, 'held' | 'toShip'>,
): string {
  const andOrders = basis === 'onHand' && toShip > 0 ? ` and the ${toShip} to ship` : '';
  return `the ${countOf(held, 'unit')} in open checkouts${andOrders}`;
}

/** For a count of what is on hand, which is saved all the same, so that nothing more is sold. */
export function shortfallOf(count: number, { toShip }: Pick<ShelfCount, 'toShip'>): string | null {
  return count < toShip ? `${toShip - count} too few for the ${toShip} to ship` : null;
}
