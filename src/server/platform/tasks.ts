import { logIfFails } from './log.ts';

export type Task = () => Promise<unknown>;

const AT_ONCE = 6;

/**
 * Runs tasks in order, a few at a time, and starts none once `signal` has aborted. A task that fails is
 * logged under `event`, and the others continue.
 */
export async function runTasks(
  event: string,
  tasks: readonly Task[],
  signal: AbortSignal,
  atOnce = AT_ONCE,
): Promise<void> {
  const waiting = tasks.values();
  const work = async (): Promise<void> => {
    for (const task of waiting) {
      if (signal.aborted) return;
      await logIfFails(event, task());
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}
