// Simulates storage latency and Stripe's rate limits, for the benchmark in which a crowd of shoppers arrives for a
// product's release.
import { idFor } from '../../../src/server/platform/ids.ts';

const MEDIAN_MS = 80;
/** The spread of the log-normal distribution. With it, 95% of the ordinary calls take under 155 ms. */
const SIGMA = 0.4;
const SLOW_SHARE = 0.01;
const SLOW_MS = 1000;

/** Stripe's limits, in calls a second. */
const ACCOUNT_LIMIT = 100;
const ENDPOINT_LIMIT = 25;

/**
 * Returns a function that gives each storage call's duration in turn. The same seed gives the same durations.
 */
export function storageDurations(seed: number): () => number {
  let calls = 0;
  return () => {
    const bytes = Buffer.from(idFor(`${seed} ${calls++}`), 'hex');
    const uniform = (index: number): number => (bytes.readUInt32BE(4 * index) + 1) / 2 ** 32;
    const normal = Math.sqrt(-2 * Math.log(uniform(0))) * Math.cos(2 * Math.PI * uniform(1));
    return uniform(2) < SLOW_SHARE ? SLOW_MS : MEDIAN_MS * Math.exp(SIGMA * normal);
  };
}

/** Returns a function that says whether Stripe accepts a call now, and counts the call if so. */
export function stripeRateLimits(): (request: Request) => boolean {
  let accepted: { endpoint: string; at: number }[] = [];
  return ({ method, url }) => {
    const endpoint = `${method} ${new URL(url).pathname.replace(/\/[a-z]+_[0-9a-f]{24}/, '/:id')}`;
    accepted = accepted.filter(({ at }) => at > Date.now() - 1000);
    const atEndpoint = accepted.filter((call) => call.endpoint === endpoint);
    if (accepted.length >= ACCOUNT_LIMIT || atEndpoint.length >= ENDPOINT_LIMIT) return false;
    accepted.push({ endpoint, at: Date.now() });
    return true;
  };
}
