import { median, repeat, seconds, timed, type Result } from './benchmark.ts';
import type { Rig } from './rig.ts';

const RUNS = 3;

interface RequestTimer extends Pick<Result, 'figures' | 'faults'> {
  /**
   * Adds a request's median time and its number of storage calls to `figures`. An error response, or more than
   * `mostCalls` storage calls, adds an entry to `faults`.
   */
  measure(
    name: string,
    send: () => Promise<{ ok: boolean }>,
    options?: { runs?: number; mostCalls?: number },
  ): Promise<void>;
}

export function requestTimer({ storageCalls }: Rig): RequestTimer {
  const figures: Result['figures'] = {};
  const faults: string[] = [];
  const calls = (): number => storageCalls.reads + storageCalls.writes;
  return {
    figures,
    faults,
    async measure(name, send, { runs = RUNS, mostCalls = Infinity } = {}) {
      const before = calls();
      const results = await repeat(runs, () => timed(send));
      const each = Math.round((calls() - before) / runs);
      figures[name] = `${seconds(median(results.map(({ ms }) => ms)))}, ${each} storage calls`;
      if (results.some(({ value }) => !value.ok)) faults.push(`${name} was refused`);
      if (each > mostCalls) faults.push(`${name} takes over ${mostCalls} calls`);
    },
  };
}
