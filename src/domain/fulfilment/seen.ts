import { notAllowed } from '../refusal.ts';
import { isSame } from '../same.ts';

export interface Seen {
  /** What the editor started from, if they say. */
  was?: unknown;
}

/** Refuses to write over what someone else has saved. */
export function requireAsSeen(what: string, seen: unknown, current: unknown): void {
  if (seen === undefined || isSame(seen, current)) return;
  notAllowed(
    `Someone else has changed the ${what} since you opened this order. Look at theirs, and save again to replace it.`,
  );
}
