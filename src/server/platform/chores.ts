import { attempt } from './log.ts';

export type Chore = () => Promise<unknown>;

const AT_ONCE = 6;

/** Does a few at a time, in order, and starts none once `signal` has aborted. One that fails is logged and passed over. */
export async function doChores(
  event: string,
  chores: readonly Chore[],
  signal: AbortSignal,
  atOnce = AT_ONCE,
): Promise<void> {
  const waiting = chores.values();
  const work = async (): Promise<void> => {
    for (const chore of waiting) {
      if (signal.aborted) return;
      await attempt(event, chore());
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}
