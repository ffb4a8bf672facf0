// Optimistic concurrency: a save says what its editor was looking at, and is refused if somebody has changed that since.
// In the API that value is named `was`, `version`, `revision` or `expected`. All are checked here.
import { Refusal, type RefusalCode } from './refusal.ts';
import { isSame } from './same.ts';

export interface Edit {
  /** What the editor was looking at: the value itself, or its version. Undefined if the caller did not say. */
  seen: unknown;
  /** What is stored now, in the same terms. */
  current: unknown;
  /** What the save would store. If that is stored already, as after a lost reply, the save overwrites nothing. */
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
