import { setTimeout as sleep } from 'node:timers/promises';
import { median, type Result, timed } from './benchmark.ts';
import type { Rig } from './rig.ts';
import { ROUTES, tour } from './tour/tour.ts';

const ROUNDS = 5;
const QUIET_MS = 25;

type Cost = Record<'ms' | 'reads' | 'writes', number>;

/** Each route's time to answer, and the storage calls that it makes, deferred work included. */
export async function* routes(): AsyncIterable<Result> {
  const costs = new Map<string, Cost[]>(ROUTES.map((route) => [route, []]));
  await tour(ROUNDS, async (route, request, rig) => {
    const before = await callsWhenQuiet(rig);
    const { value: response, ms } = await timed(() => rig.send(request));
    const after = await callsWhenQuiet(rig);
    costs.get(route)?.push({ ms, reads: after.reads - before.reads, writes: after.writes - before.writes });
    return response;
  });

  const figures: Result['figures'] = {};
  for (const [route, made] of costs) {
    const typical = (key: keyof Cost): number => Math.round(median(made.map((cost) => cost[key])));
    figures[route] = `${typical('ms')} ms; reads ${typical('reads')}, writes ${typical('writes')}`;
  }
  yield {
    title: `API routes: medians of ${ROUNDS} rounds, with no delay added to storage`,
    figures,
    faults: [],
  };
}

async function callsWhenQuiet(rig: Rig): Promise<Rig['storageCalls']> {
  const seen = { ...rig.storageCalls };
  await sleep(QUIET_MS);
  const { reads, writes } = rig.storageCalls;
  return reads === seen.reads && writes === seen.writes ? seen : callsWhenQuiet(rig);
}
