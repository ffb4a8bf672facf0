import { syncBuiltinESMExports } from 'node:module';
import { mock } from 'node:test';

const STEP_MS = 4;

/** Runs `work` with timers and the date on a clock that moves only while the processor has nothing to do. */
export async function onVirtualClock<T>(startAt: number, work: () => Promise<T>): Promise<T> {
  // Import Stripe first: loading a module takes real time, during which the virtual clock would run on.
  await import('stripe');
  mock.timers.enable({ apis: ['setTimeout', 'Date'], now: startAt });
  syncBuiltinESMExports();
  try {
    const state = { isOver: false };
    const done = work().finally(() => (state.isOver = true));
    while (!state.isOver) {
      for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
      mock.timers.tick(STEP_MS);
    }
    return await done;
  } finally {
    mock.timers.reset();
    syncBuiltinESMExports();
  }
}

/** Like `AbortSignal.timeout`, which ignores the virtual clock, but on that clock. */
export function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
