// The shop gives up in seconds, for a shopper's sake. A build or a command can wait out a slow line or a rate limit.
import { setTimeout as sleep } from 'node:timers/promises';

/** For one call to storage, with all its waits. */
export const PATIENT_TIMEOUT_MS = 150_000;
const RATE_LIMIT_WAIT_MS = 10_000;
const RATE_LIMIT_WAITS = 9;

export const fetchPatiently: typeof fetch = async (url, init) => {
  for (let waits = 0; ; waits++) {
    const response = await fetch(url, init);
    if (response.status !== 429 || waits === RATE_LIMIT_WAITS) return response;
    await response.body?.cancel();
    await sleep(RATE_LIMIT_WAIT_MS);
  }
};
