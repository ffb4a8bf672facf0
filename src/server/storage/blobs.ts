import { setTimeout as sleep } from 'node:timers/promises';
import { getStore, type Store as NetlifyStore } from '@netlify/blobs';
import { Refusal } from '../../domain/refusal.ts';

/** Netlify Blobs as plain text under safe keys, with strong reads, conditional writes and a bounded wait. */
export interface Blobs {
  get(key: string): Promise<{ text: string; etag: string } | null>;
  /**
   * Writes only if the blob still has `etag`, or is still missing when `etag` is null. Tries once. After an
   * error, the write may still have succeeded.
   */
  put(key: string, text: string, etag: string | null): Promise<'written' | 'conflict' | { error: unknown }>;
  delete(key: string): Promise<void>;
  list(prefix: string): Promise<string[]>;
}

export const KEY_PATTERN = /^[\w-]+(\/[\w-]+)*$/;
const CALL_TIMEOUT_MS = 3000;
/** A blob longer than this many characters is cached in memory. */
const CACHED_ABOVE = 20_000;
export const RETRY_FOR_MS = 5000;
export const MAX_FAILURES = 8;

/**
 * Opens a Blobs store. `timeoutMs` limits each call: seconds for a shopper, far longer for a build or
 * command.
 */
export function openBlobs(name: string, fetch: typeof globalThis.fetch, timeoutMs = CALL_TIMEOUT_MS): Blobs {
  const store = (): NetlifyStore =>
    getStore({ name, consistency: 'strong', fetch: withoutSdkRetries(fetch, timeoutMs) });

  // A checkout reads the stock up to three times, so the last large blob is fetched again only if it has
  // changed.
  let cached: { key: string; text: string; etag: string } | null = null;
  const cacheIfLarge = (key: string, text: string, etag: string): void => {
    if (text.length > CACHED_ABOVE) cached = { key, text, etag };
  };

  return {
    async get(key) {
      requireSafe(key);
      const known = cached?.key === key ? cached : null;
      const blob = await withRetries(() =>
        store().getWithMetadata(key, { type: 'text', ...(known && { etag: known.etag }) }),
      );
      if (!blob) return null;
      if (known && blob.data === null) return known;
      // Given no etag, the SDK would make the next write unconditional.
      if (!blob.etag) throw storageDown(new Error('A read came without an etag'));
      cacheIfLarge(key, blob.data, blob.etag);
      return { text: blob.data, etag: blob.etag };
    },

    async put(key, text, etag) {
      requireSafe(key);
      try {
        const result = await store().set(
          key,
          text,
          etag === null ? { onlyIfNew: true } : { onlyIfMatch: etag },
        );
        if (!result.modified) return 'conflict';
        if (!result.etag) return { error: new Error('A write came back without an etag') };
        cacheIfLarge(key, text, result.etag);
        return 'written';
      } catch (error) {
        return { error };
      }
    },

    async delete(key) {
      requireSafe(key);
      await withRetries(() => store().delete(key));
    },

    async list(prefix) {
      const { blobs } = await withRetries(() => store().list({ prefix }));
      return blobs.map(({ key }) => key).sort();
    },
  };
}

/** Waits a random time that grows with each failure. */
export function backOff(failures: number): Promise<void> {
  return sleep(Math.random() * Math.min(200, 20 * 2 ** failures));
}

export function storageDown(cause: unknown): Refusal {
  return new Refusal('unavailable', 'The shop is having trouble right now. Please try again in a moment.', {
    cause,
    retryAfterSeconds: 5,
  });
}

/** Throws unless the key is safe in a URL, where the SDK puts it unescaped. */
function requireSafe(key: string): void {
  if (!KEY_PATTERN.test(key)) throw new Error('Refusing an unsafe storage key');
}

async function withRetries<T>(call: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + RETRY_FOR_MS;
  for (let failures = 1; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (failures >= MAX_FAILURES || Date.now() > deadline) throw storageDown(error);
      await backOff(failures);
    }
  }
}

/**
 * Wraps `fetch` to add a timeout and to report every retryable failure as status 424. The SDK never times out
 * and sleeps 5 s between its own retries, but it does not retry a 424, so this file can do the retrying.
 */
function withoutSdkRetries(fetch: typeof globalThis.fetch, timeoutMs: number): typeof globalThis.fetch {
  const failed = (reason: string): Response =>
    new Response(null, { status: 424, headers: { 'x-nf-error': reason } });
  return async (url, init) => {
    try {
      const response = await fetchWhole(fetch, url, init, timeoutMs);
      return response.status === 429 || response.status >= 500
        ? failed(`status ${response.status}`)
        : response;
    } catch (error) {
      return failed(`no answer (${error instanceof Error ? error.name : 'unknown'})`);
    }
  };
}

/**
 * Fetches a response and its whole body within `timeoutMs`. It uses its own timer, because on Netlify
 * `AbortSignal.timeout` can miss a body that stalls.
 */
async function fetchWhole(
  fetch: typeof globalThis.fetch,
  url: RequestInfo | URL,
  init: RequestInit | undefined,
  timeoutMs: number,
): Promise<Response> {
  const call = new AbortController();
  const timedOut = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    timedOut.reject(new DOMException('Storage is too slow', 'TimeoutError'));
    call.abort();
  }, timeoutMs);
  const whole = fetch(url, { ...init, signal: call.signal }).then(
    async (response) => new Response(response.body && (await response.arrayBuffer()), response),
  );
  return Promise.race([whole, timedOut.promise]).finally(() => clearTimeout(timer));
}
