import type { Environment } from '../../src/server/platform/config.ts';
import { blobsContext } from '../sandbox/blobs.ts';
import type { Faults } from '../sandbox/faults.ts';
import { LOOPBACK } from '../sandbox/loopback.ts';
import { silentServer } from '../sandbox/silent-server.ts';
import { type Result, seconds, timed } from './benchmark.ts';
import { startRig } from './rig.ts';
import { tryToBuy } from './shopper.ts';

const RETRY_FOR_MS = 10_000;

interface Outage {
  faults?: Partial<Faults>;
  env?: Environment;
  expected: string;
}

/** How long a shopper waits for an answer while a service fails, or accepts calls and never answers. */
export async function* outages(): AsyncIterable<Result> {
  const silent = await silentServer();
  const host = `${LOOPBACK}:${silent.port}`;
  const cases: Record<string, Outage> = {
    'storage fails': { faults: { storageFailRate: 1 }, expected: 'unavailable at Add' },
    'storage hangs': {
      env: { NETLIFY_BLOBS_CONTEXT: blobsContext(`http://${host}`, 'none') },
      expected: 'unavailable at Add',
    },
    'Stripe fails': { faults: { stripeDown: true }, expected: 'unavailable at Pay' },
    'Stripe hangs': { env: { STRIPE_API_URL: `http://${host}` }, expected: 'unavailable at Pay' },
    'mail fails': { faults: { mailDown: true }, expected: 'ordered' },
    'mail hangs': { env: { SMTP_URL: `smtp://${host}` }, expected: 'ordered' },
  };

  const result: Result = { title: "Outages: from Add to the shopper's answer", figures: {}, faults: [] };
  for (const [name, { faults, env, expected }] of Object.entries(cases)) {
    await using rig = await startRig({ env });
    Object.assign(rig.faults, faults);
    const { value, ms } = await timed(() => tryToBuy(rig, 1));
    result.figures[name] = `${value} in ${seconds(ms)}`;
    if (value !== expected || ms > RETRY_FOR_MS) {
      result.faults.push(`when ${name}, the answer must be "${expected}" within ${seconds(RETRY_FOR_MS)}`);
    }
  }
  await silent.close();
  yield result;
}
