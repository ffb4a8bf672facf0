import { countOf } from '../words.ts';
import type { ShelfCount } from './shelf-counts.ts';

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
export function objectionTo(
  { expected, count, lastCount: seen }: CountChange,
  { shelf, held, lastCount }: Pick<ShelfCount, 'shelf' | 'held' | 'lastCount'>,
): string | null {
  if (count === shelf) return null;
  if (expected !== shelf) return `Was ${expected} and is now ${shelf}, so ${count} may be out of date`;
  if (seen && seen !== lastCount)
    return 'Counted again since this file was downloaded, perhaps by this same file';
  if (count < held) return `Cannot go below the ${countOf(held, 'unit')} in open checkouts`;
  return null;
}
