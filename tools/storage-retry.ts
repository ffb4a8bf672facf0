// Slower storage settings for builds and commands. The shop itself gives up in seconds, because a shopper is
// waiting, but a tool can wait out a slow connection or a rate limit.
import { setTimeout as sleep } from 'node:timers/promises';

/** The timeout of one storage call, including all its waits for a rate limit. */
export const TOOL_STORAGE_TIMING = { timeoutMs: 150_000 };
const RATE_LIMIT_WAIT_MS = 10_000;
const RATE_LIMIT_WAITS = 9;

/** A `fetch` that waits and retries when the response is 429 (rate limited). */
export const fetchWithRetry: typeof fetch = async (url, init) => {
  for (let waits = 0; ; waits++) {
    const response = await fetch(url, init);
    if (response.status !== 429 || waits === RATE_LIMIT_WAITS) return response;
    await response.body?.cancel();
    await sleep(RATE_LIMIT_WAIT_MS);
  }
};
