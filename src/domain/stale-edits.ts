// Optimistic concurrency: a save says what the person editing was looking at, and is refused if somebody has
// changed that since. In the API that value is named `was`, `version`, `revision` or `expected`. All are
// checked here.
import { Refusal, type RefusalCode } from './refusal.ts';
import { isSame } from './same.ts';

export interface Edit {
  /** What the person editing saw: the value itself, or its version. Undefined if the request did not say. */
  seen: unknown;
  /** The value or version that is stored now, to compare with `seen`. */
  current: unknown;
  /**
   * What the save would store. If that is stored already, as when a save is retried, the edit is not stale.
   */
  wanted?: unknown;
}

export function isStale({ seen, current, wanted }: Edit): boolean {
  if (seen === undefined || isSame(seen, current)) return false;
  return wanted === undefined || !isSame(wanted, current);
}

/** Refuses a stale edit. `what` completes "Someone else has changed …", as in "this product". */
export function requireUnchanged(what: string, edit: Edit, code: RefusalCode = 'not_allowed'): void {
  if (isStale(edit))
    throw new Refusal(
      code,
      `Someone else has changed ${what} since you opened it. Look it over, and try again.`,
    );
}
