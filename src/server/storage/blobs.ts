import { setTimeout as sleep } from 'node:timers/promises';
import { getStore, type Store as NetlifyStore } from '@netlify/blobs';
import { Refusal } from '../../domain/refusal.ts';

/** Netlify Blobs as plain text under safe keys, with strong reads, conditional writes and a bounded wait. */
export interface Blobs {
  get(key: string): Promise<{ text: string; etag: string } | null>;
  /** Writes only if the blob still has `etag`, or is still missing when that is null. One try. */
  put(key: string, text: string, etag: string | null): Promise<'written' | 'conflict' | 'unknown'>;
  delete(key: string): Promise<void>;
  list(prefix: string): Promise<string[]>;
}

export const KEY_PATTERN = /^[\w-]+(\/[\w-]+)*$/;
const CALL_TIMEOUT_MS = 3000;
export const PATIENCE_MS = 5000;
export const MAX_FAILURES = 8;

export function openBlobs(name: string, fetch: typeof globalThis.fetch): Blobs {
  const store = (): NetlifyStore =>
    getStore({ name, consistency: 'strong', fetch: withoutSdkRetries(fetch) });

  return {
    async get(key) {
      requireSafe(key);
      const blob = await withRetries(() => store().getWithMetadata(key, { type: 'text' }));
      if (!blob) return null;
      // The SDK would take a missing etag as leave to overwrite.
      if (!blob.etag) throw storageDown(new Error('A read came without an etag'));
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
        return result.etag ? 'written' : 'unknown';
      } catch {
        return 'unknown';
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

/** Keys go into a URL unescaped. */
function requireSafe(key: string): void {
  if (!KEY_PATTERN.test(key)) throw new Error('Refusing an unsafe storage key');
}

async function withRetries<T>(call: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let failures = 1; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (failures >= MAX_FAILURES || Date.now() > deadline) throw storageDown(error);
      await backOff(failures);
    }
  }
}

/** The SDK sleeps 5 s between retries and never times out. It leaves a 424 alone, so the retrying is ours. */
function withoutSdkRetries(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  return async (url, init) => {
    try {
      const response = await fetch(url, { ...init, signal: AbortSignal.timeout(CALL_TIMEOUT_MS) });
      if (response.status !== 429 && response.status < 500) return response;
      await response.body?.cancel();
      return new Response(null, { status: 424, headers: { 'x-nf-error': `status ${response.status}` } });
    } catch {
      return new Response(null, { status: 424, headers: { 'x-nf-error': 'no answer' } });
    }
  };
}
