import type { Stock } from './stock.schema.ts';

/** What the store held when a build began. Holds are left out: a page outlives them. */
export interface Snapshot {
  shelf: Stock['shelf'];
}

export const EMPTY_SNAPSHOT: Snapshot = { shelf: {} };
