import { logIfFails } from './log.ts';

export type Task = () => Promise<unknown>;

const AT_ONCE = 6;

/** Does a few at a time, in order, and starts none once `signal` has aborted. One that fails is logged and passed over. */
export async function runTasks(
  event: string,
  tasks: readonly Task[],
  signal: AbortSignal,
  atOnce = AT_ONCE,
): Promise<void> {
  const waiting = tasks.values();
  const work = async (): Promise<void> => {
    for (const chore of waiting) {
      if (signal.aborted) return;
      await logIfFails(event, chore());
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}
