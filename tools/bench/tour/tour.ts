import { hc } from 'hono/client';
import { api, type Api } from '../../../src/server/api/app.ts';
import { cookieFetch } from '../../sandbox/cookie-fetch.ts';
import { LOOPBACK, serve } from '../../sandbox/loopback.ts';
import { STAFF_PASSWORD } from '../catalogue.ts';
import { SHOP_URL, startRig, type Rig } from '../rig.ts';
import {
  answerMessage,
  countStock,
  editProducts,
  fulfil,
  manage,
  moderate,
  offerCode,
  shipAndTakeBack,
} from './back-office.ts';
import { backUpAndRepair } from './backups.ts';
import { serveCustomers } from './customers.ts';
import { prepareDrop } from './drops.ts';
import { browse, buy, manageAccount } from './shopping.ts';
import { handleQuotes } from './wholesale.ts';

export const ROUTES = [
  ...new Set(
    api.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`),
  ),
];

/** Wraps each API call of the tour, for example to time it. It must send the request with `rig.send`. */
type Watcher = (route: string, request: Request, rig: Rig) => Promise<Response>;

/** Starts a temporary shop and calls every API route in each round, one call at a time. */
export async function tour(rounds: number, watch: Watcher): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const hook = cleanup.adopt(await serve(() => new Response()), ({ close }) => close());
  const env = { ADMIN_PASSWORD: STAFF_PASSWORD, BUILD_HOOK_URL: `http://${LOOPBACK}:${hook.port}` };
  const bare = cleanup.use(await startRig({ env }));
  const rig = { ...bare, send: (request: Request) => watch(routeOf(request), request, bare) };
  const headers = { Authorization: `Bearer ${STAFF_PASSWORD}` };

  for (let round = 1; round <= rounds; round++) {
    const client = hc<Api>(SHOP_URL, { fetch: cookieFetch(rig.send, `2001:db8:${round}::1`), headers });
    const visit = { api: client.api, rig, round };
    await browse(visit);
    await fulfil(visit, await buy(visit));
    for (const step of [
      manageAccount,
      moderate,
      answerMessage,
      handleQuotes,
      countStock,
      editProducts,
      offerCode,
      manage,
      prepareDrop,
      shipAndTakeBack,
      serveCustomers,
      backUpAndRepair,
    ])
      await step(visit);
  }
}

function routeOf({ method, url }: Request): string {
  const called = `${method} ${new URL(url).pathname}`;
  return ROUTES.find((route) => new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}$`).test(called)) ?? called;
}
