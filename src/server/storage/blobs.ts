import { setTimeout as sleep } from 'node:timers/promises';
import { getStore, type Store as NetlifyStore } from '@netlify/blobs';
import { storageRefusal } from './refusals.ts';
import { storageFetch, type StorageTiming } from './storage-fetch.ts';

/** Netlify Blobs as plain text under safe keys, with strong reads, conditional writes and a bounded wait. */
export interface Blobs {
  get(key: string): Promise<{ text: string; etag: string } | null>;
  /**
   * Writes only if the blob still has `etag`, or is still missing when `etag` is null. Tries once.
   */
  put(key: string, text: string, etag: string | null): Promise<WriteOutcome>;
  delete(key: string): Promise<void>;
  list(prefix: string): Promise<string[]>;
}

/**
 * The result of a write. `failed` means that the outcome is unknown: the blob may still have been written.
 */
type WriteOutcome =
  { kind: 'written'; etag: string } | { kind: 'conflict' } | { kind: 'failed'; error: unknown };

export const KEY_PATTERN = /^[\w-]+(\/[\w-]+)*$/;
/** A blob longer than this many characters is cached in memory. */
const CACHED_ABOVE = 20_000;
export const RETRY_FOR_MS = 5000;
export const MAX_FAILURES = 8;

export function openBlobs(name: string, fetch: typeof globalThis.fetch, timing: StorageTiming): Blobs {
  const store = (): NetlifyStore =>
    getStore({ name, consistency: 'strong', fetch: storageFetch(fetch, timing) });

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
      if (!blob.etag) throw storageRefusal(new Error('A read came without an etag'));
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
        if (!result.modified) return { kind: 'conflict' };
        if (!result.etag) return { kind: 'failed', error: new Error('A write came back without an etag') };
        cacheIfLarge(key, text, result.etag);
        return { kind: 'written', etag: result.etag };
      } catch (error) {
        return { kind: 'failed', error };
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
      if (failures >= MAX_FAILURES || Date.now() > deadline) throw storageRefusal(error);
      await backOff(failures);
    }
  }
}
