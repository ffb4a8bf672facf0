import { countOf } from '../words.ts';
import type { ShelfCount } from './shelf-counts.ts';

/** So many fit in one request's body even with the longest SKUs. */
export const CHANGES_PER_SAVE = 2000;

export interface CountChange {
  sku: string;
  /** The count that `count` was meant to replace. */
  expected: number;
  count: number;
}

export const NOT_IN_SHOP = 'Not in this shop';

/** Why a change must not be saved, if it must not. The preview and the save both ask. */
export function objectionTo(
  { expected, count }: CountChange,
  { shelf, held }: Pick<ShelfCount, 'shelf' | 'held'>,
): string | null {
  if (count === shelf) return null;
  if (expected !== shelf) return `Was ${expected} and is now ${shelf}, so ${count} may be out of date`;
  if (count < held) return `Cannot go below the ${countOf(held, 'unit')} in open checkouts`;
  return null;
}
