import { setTimeout as sleep } from 'node:timers/promises';
import { hc } from 'hono/client';
import { type Api, api } from '../../src/server/api/app.ts';
import { median, type Result, timed } from './benchmark.ts';
import { STAFF_PASSWORD } from './catalogue.ts';
import { type Rig, SHOP_URL, startRig } from './rig.ts';
import { browser } from './shopper.ts';
import { tour } from './tour.ts';

const ROUNDS = 5;
const QUIET_MS = 25;

const ROUTES = [
  ...new Set(
    api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`),
  ),
];

interface Call {
  route: string;
  ms: number;
  reads: number;
  writes: number;
}

/** Each route's time to answer, and the storage calls that it makes, deferred work included. */
export async function* routes(): AsyncIterable<Result> {
  await using rig = await startRig({ env: { ADMIN_PASSWORD: STAFF_PASSWORD } });
  const calls: Call[] = [];
  const watched = { ...rig, send: (request: Request) => record(rig, request, calls) };
  for (let round = 1; round <= ROUNDS; round++) {
    const headers = { Authorization: `Bearer ${STAFF_PASSWORD}` };
    await tour(
      hc<Api>(SHOP_URL, { fetch: browser(watched, `2001:db8:${round}::1`), headers }).api,
      watched,
      round,
    );
  }

  const byRoute = Map.groupBy(calls, ({ route }) => route);
  const figures: Result['figures'] = {};
  for (const route of ROUTES.toSorted((a, b) => Number(byRoute.has(b)) - Number(byRoute.has(a)))) {
    const made = byRoute.get(route);
    const typical = (key: 'ms' | 'reads' | 'writes'): number =>
      Math.round(median(made?.map((call) => call[key]) ?? []));
    figures[route] = made
      ? `${typical('ms')} ms; reads ${typical('reads')}, writes ${typical('writes')}`
      : 'not on the tour';
  }
  yield {
    title: `API routes: medians of ${ROUNDS} rounds, with no delay added to storage`,
    figures,
    faults: [],
  };
}

async function record(rig: Rig, request: Request, calls: Call[]): Promise<Response> {
  const before = await callsWhenQuiet(rig);
  const { value: response, ms } = await timed(() => rig.send(request));
  const after = await callsWhenQuiet(rig);
  calls.push({
    route: routeOf(request),
    ms,
    reads: after.reads - before.reads,
    writes: after.writes - before.writes,
  });
  return response;
}

async function callsWhenQuiet(rig: Rig): Promise<Rig['storageCalls']> {
  const seen = { ...rig.storageCalls };
  await sleep(QUIET_MS);
  const { reads, writes } = rig.storageCalls;
  return reads === seen.reads && writes === seen.writes ? seen : callsWhenQuiet(rig);
}

function routeOf({ method, url }: Request): string {
  const called = `${method} ${new URL(url).pathname}`;
  return ROUTES.find((route) => new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}$`).test(called)) ?? called;
}
