import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Hono } from 'hono';
import { MINUTE } from '../../src/domain/dates.ts';
import { BACKGROUND_FUNCTIONS, backgroundPath } from '../../src/server/platform/site.ts';
import { atomicBlobs, blobsContext } from './blobs.ts';
import { controls } from './controls.ts';
import { blobsIn, shareBlobsContext } from './data-folder.ts';
import { trackDeferred } from './deferred.ts';
import { faultsSchema, withStorageFaults } from './faults.ts';
import { LOOPBACK, serve, type Handler } from './loopback.ts';
import { createBuilder, loadDeploy, type Deploy } from './site/builder.ts';
import { contextFor } from './site/functions.ts';
import { compressed, staticFiles } from './site/static-files.ts';
import { withStripeStandIn } from './stripe-js/serve.ts';
import { startStandIns, type StandIns } from './stand-ins.ts';
import { settleRefunds } from './stripe/refunds.ts';

interface Options {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  /** Aborting this ends a build that is running. */
  signal: AbortSignal;
  /** The folder of an earlier build, to serve at the start instead of building the shop. */
  build?: string;
  /** Makes a handler to use in place of Netlify's local Blobs server. It must require `token` of callers. */
  storage?(token: string): Handler;
}

interface Hosted {
  url: string;
  realStripe: boolean;
  standIns: StandIns;
  /** The Blobs server's URL, and its request handler for use within this process. */
  blobs: { url: string; answer: Handler };
  runHousekeeping(): Promise<void>;
  /** Lets the work that is under way end, and frees the ports. */
  close(): Promise<void>;
}

/**
 * Stands in for Netlify: builds the shop, then serves it on 127.0.0.1. Stripe and mail are replaced by local
 * fakes, unless the environment configures the real ones.
 */
export async function host({ dataDir, signal, build, ...options }: Options): Promise<Hosted> {
  const ready = Promise.withResolvers<Hono>();
  const site = await serve(async (request) => (await ready.promise).fetch(request), options.port);
  const { port } = site;
  const url = `http://localhost:${port}`;
  const realStripe = Boolean(process.env.STRIPE_SECRET_KEY);
  const deferred = trackDeferred();
  const calls = trackDeferred();
  let live: Deploy & { pages: Handler };

  const callApi: Handler = (request) => {
    const name = new URL(request.url).pathname === '/api/stripe/webhook' ? 'webhook' : 'api';
    const answer = live.functions[name](request, contextFor(request, deferred.add));
    calls.add(answer);
    return answer;
  };
  const runHousekeeping = (): Promise<void> => {
    const request = new Request(url, { method: 'POST' });
    const run = live.functions.housekeeping(request, contextFor(request, deferred.add));
    calls.add(run);
    return run;
  };

  const standIns = await startStandIns({ dataDir, shopUrl: url, callShop: callApi });
  const token = randomUUID();
  const storage = withStorageFaults(
    options.storage?.(token) ?? atomicBlobs(blobsIn(dataDir), token),
    standIns.faults,
    Math.random,
  );
  const blobs = await serve(storage);
  const blobsUrl = `http://${LOOPBACK}:${blobs.port}`;
  const context = blobsContext(blobsUrl, token);
  shareBlobsContext(dataDir, context);
  Object.assign(
    process.env,
    !realStripe && standIns.env.stripe,
    !process.env.SMTP_URL && standIns.env.mail,
    // The build hook and the storage are always the sandbox's own: a local shop must never rebuild or write
    // to a deployed shop.
    {
      URL: url,
      NETLIFY_BLOBS_CONTEXT: context,
      BUILD_HOOK_URL: `http://${LOOPBACK}:${port}/__sandbox/build-hook`,
      STAND_IN_WEB_URL: `http://${LOOPBACK}:${port}/__sandbox/web`,
    },
  );

  const publish = (deploy: Deploy): void => {
    live = { ...deploy, pages: staticFiles(deploy.siteDir, realStripe ? (text) => text : withStripeStandIn) };
  };
  const builder = createBuilder(join(dataDir, 'builds'), publish, signal);
  if (build) publish(await loadDeploy(build));
  else await builder.request();

  const app = new Hono()
    .post('/__sandbox/build-hook', (c) => {
      builder.request().catch((error: Error) => console.error(`The rebuild failed.\n${error.message}`));
      return c.body(null);
    })
    .route(
      '/',
      controls({ standIns, builds: () => builder.builds, runHousekeeping, settled: deferred.settled }),
    )
    // Like Netlify, answer at once and let the background function run on.
    .on('POST', BACKGROUND_FUNCTIONS.map(backgroundPath), (c) => {
      for (const name of BACKGROUND_FUNCTIONS.filter((each) => backgroundPath(each) === c.req.path))
        deferred.add(
          live.functions[name](c.req.raw, contextFor(c.req.raw, deferred.add)).catch(console.error),
        );
      return c.body(null, 202);
    })
    .all('/api/*', async ({ req }) => {
      const response = await callApi(req.raw);
      return compressed(req.raw, Buffer.from(await response.arrayBuffer()), response);
    })
    .all('*', ({ req }) => live.pages(req.raw));
  ready.resolve(app);

  const timers = [
    setInterval(() => runHousekeeping().catch(console.error), MINUTE),
    setInterval(
      () => Promise.all([standIns.stripe.webhooks.redeliver(), settleRefunds(standIns.stripe)]),
      15_000,
    ),
  ];
  async function close(): Promise<void> {
    timers.forEach(clearInterval);
    await site.close();
    Object.assign(standIns.faults, faultsSchema.parse({}));
    while (calls.isBusy() || deferred.isBusy()) await Promise.all([calls.settled(), deferred.settled()]);
    await Promise.all([standIns.close(), blobs.close()]);
  }
  return { url, realStripe, standIns, blobs: { url: blobsUrl, answer: storage }, runHousekeeping, close };
}
