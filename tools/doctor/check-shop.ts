import { messageOf } from '../command-error.ts';
import {
  checkProblems,
  checkStripeMode,
  checkVariables,
  checkWebhook,
  explainMissingHealth,
  parseHealth,
} from './api-checks.ts';
import type { Finding, FetchPath } from './finding.ts';
import {
  checkCanonical,
  checkCatalogue,
  checkCleanUrls,
  checkContactDetails,
  checkHeaders,
  checkHome,
  checkNotFound,
} from './page-checks.ts';
import { checkServices } from './service-checks.ts';

/**
 * The timeout of each request. It is longer than the shop's own storage timeout, so that /api/health has time
 * to report that storage is down.
 */
const TIMEOUT_MS = 20_000;

type Send = (request: Request) => Promise<Response>;

/**
 * Runs every check against a running shop. The checks change no data, apart from temporary keys that the shop
 * writes to test its storage.
 */
export async function checkShop(origin: string, send: Send, password?: string): Promise<Finding[]> {
  const fetchPath = pathFetcher(origin, send);
  const healthResult = await fetchPath('/api/health');
  const health = parseHealth(healthResult);
  if (!health) return [explainMissingHealth(healthResult)];

  const home = await fetchPath('/');
  return [
    ...checkProblems(health),
    ...checkVariables(health),
    ...checkStripeMode(health),
    ...(health.stripe ? [await checkWebhook(fetchPath)] : []),
    ...(await checkServices(fetchPath, origin, password)),
    checkHome(home),
    await checkCleanUrls(fetchPath),
    await checkCatalogue(fetchPath),
    await checkNotFound(fetchPath),
    checkHeaders(home),
    checkCanonical(home, origin),
    await checkContactDetails(fetchPath),
  ];
}

function pathFetcher(origin: string, send: Send): FetchPath {
  return async (path, init) => {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await send(new Request(origin + path, { ...init, redirect: 'manual', signal }));
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      const cause = (error instanceof Error && error.cause) || error;
      return { status: 0, headers: new Headers(), text: messageOf(cause) || messageOf(error) };
    }
  };
}
