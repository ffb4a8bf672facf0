import { setTimeout as sleep } from 'node:timers/promises';
import { getStore, type Store as NetlifyStore } from '@netlify/blobs';
import { storageRefusal } from './refusals.ts';
import { storageFetch, type StorageTiming } from './storage-fetch.ts';

/** Text storage on Netlify Blobs, with URL-safe keys, strongly consistent reads, conditional writes and timeouts. */
export interface Blobs {
  get(key: string): Promise<{ text: string; etag: string } | null>;
  /**
   * Writes only if the blob still has `etag`, or is still missing when `etag` is null. Tries once.
   */
  put(key: string, text: string, etag: string | null): Promise<WriteOutcome>;
  delete(key: string): Promise<void>;
  /** The keys that start with `prefix`, in order, each with its blob's etag. */
  list(prefix: string): Promise<{ key: string; etag: string }[]>;
}

/** Keys with this prefix live in a second Blobs store, and so outlast the loss of the first. */
export const SAFE = 'safe/';

/** The result of a write. `failed` means that the outcome is unknown: the blob may still have been written. */
type WriteOutcome =
  | { kind: 'written'; etag: string }
  | { kind: 'conflict' }
  | { kind: 'failed'; error: unknown };

export const KEY_PATTERN = /^[\w-]+(\/[\w-]+)*$/;
/** A blob longer than this many characters is cached in memory. */
const CACHED_ABOVE = 20_000;
export const RETRY_FOR_MS = 5000;
export const MAX_FAILURES = 8;

/**
 * Opens the Blobs stores `name` and `name`-backups behind one interface. Keys that start with SAFE go to the
 * second. So `list('')` lists only the first.
 */
export function openBlobs(name: string, fetch: typeof globalThis.fetch, timing: StorageTiming): Blobs {
  const main = openOneStore(name, fetch, timing);
  const second = openOneStore(`${name}-backups`, fetch, timing);
  const storeOf = (key: string): Blobs => (key.startsWith(SAFE) ? second : main);
  return {
    get: (key) => storeOf(key).get(key),
    put: (key, text, etag) => storeOf(key).put(key, text, etag),
    delete: (key) => storeOf(key).delete(key),
    list: (prefix) => storeOf(prefix).list(prefix),
  };
}

function openOneStore(name: string, fetch: typeof globalThis.fetch, timing: StorageTiming): Blobs {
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
      // Netlify's local server also returns keys that the prefix starts with, such as "stock" for "stock-history/".
      return blobs.filter(({ key }) => key.startsWith(prefix)).sort((a, b) => (a.key < b.key ? -1 : 1));
    },
  };
}

/**
 * Replaces a blob's text with `change(text)`, where `text` is null if the blob is missing. `change` returns null to
 * write nothing. It may be called again on a retry, possibly with its own earlier result. Use this only for text
 * that the caller cannot or need not decode. All other writes must go through a Store (store.ts).
 */
export async function updateText(
  blobs: Blobs,
  key: string,
  change: (text: string | null) => string | null,
  { isLikelyNew = false } = {},
): Promise<void> {
  for (let failures = 0; failures < MAX_FAILURES; failures++) {
    const current = isLikelyNew && failures === 0 ? null : await blobs.get(key);
    const text = change(current?.text ?? null);
    if (text === null || text === current?.text) return;
    if ((await blobs.put(key, text, current?.etag ?? null)).kind === 'written') return;
    await backOff(failures);
  }
  throw storageRefusal(new Error(`Writes to ${key} keep failing`));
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
