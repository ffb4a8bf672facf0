import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { beforeAll } from 'vitest';

/** For this file's tests, every pause that uses `setTimeout` from node:timers/promises ends at once. */
export function skipPauses() {
  beforeAll(() => {
    const pause = timers.setTimeout;
    timers.setTimeout = async () => undefined;
    syncBuiltinESMExports();
    return () => {
      timers.setTimeout = pause;
      syncBuiltinESMExports();
    };
  });
}
