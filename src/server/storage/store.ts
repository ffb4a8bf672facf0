import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '../../domain/refusal.ts';
import { newId } from '../platform/ids.ts';
import { logFailure, logIfFails } from '../platform/log.ts';
import { backOff, MAX_FAILURES, RETRY_FOR_MS, type Blobs } from './blobs.ts';
import { decode, encode, isDamaged, type Doc, type Envelope } from './format.ts';
import { getUnlessLost, markAsCreated } from './lost-documents.ts';
import { busyRefusal, storageRefusal } from './refusals.ts';

/** An index or summary, which can be rebuilt from the documents that it describes. */
export interface Derived<T> extends Doc<T> {
  /** Computes the document, when it is missing or damaged. Null if there is nothing to put in it. */
  rebuild(): Promise<T | null>;
}

/** The outcome of a change: the document to store (`next`), and a `result` for the caller. */
export interface Changed<T, Result> {
  next: T;
  result: Result;
}

/** A change to a document. `lost` counts this update's writes that have conflicted with another writer. */
type Change<T, Result> = (current: T | null, lost: number) => Changed<T | null, Result>;

interface UpdateOptions {
  /** Whether to wait a random time after a conflict. False for a caller that has its own way to wait. */
  backsOffOnConflict?: boolean;
  /** The document is unlikely to exist, so the first write is tried without reading it. */
  isLikelyNew?: boolean;
}

export interface Store extends Pick<Blobs, 'delete'> {
  /** The keys that start with `prefix`, in order. */
  list(prefix: string): Promise<string[]>;
  /**
   * Reads a document, or gives null if it does not exist. Throws UnreadableDocument if it cannot be decoded.
   */
  read<T>(doc: Doc<T> | Derived<T>): Promise<T | null>;
  /**
   * Reads documents that the caller is about to update, so that each update then needs only its write. Never
   * throws: if a read fails, the update repeats it and reports any error.
   */
  preload(...docs: Doc<unknown>[]): Promise<void>;
  /**
   * Applies `change` to the latest version of a document, exactly once, and returns the new data. `change`
   * may be called many times, so it must be pure. If `change` returns its argument or throws, nothing is
   * written. When `update` itself fails, the write may still have succeeded.
   */
  update<T, Next extends T | null>(
    doc: Doc<T> | Derived<T>,
    change: (current: T | null) => Next,
  ): Promise<Next>;
  /**
   * Stores `data` unless the document exists, and returns what it then holds. One storage call if it is new.
   */
  create<T>(doc: Doc<T>, data: T): Promise<T>;
  /** Like `update`, but returns the `result` of the call of `change` that took effect. */
  updateWithResult<T, Result>(
    doc: Doc<T> | Derived<T>,
    change: Change<T, Result>,
    options?: UpdateOptions,
  ): Promise<Result>;
}

/** Called after each write that is known to have succeeded. */
export type WriteListener = (key: string, before: unknown, after: unknown) => void;

interface Listeners {
  onWrite?: WriteListener;
  /** Called when a read is about to throw for a document that is damaged or lost. */
  onDamage?(key: string): void;
}

const REMEMBERED_WRITES = 200;
/** How many documents a store keeps its last copy of. */
const REMEMBERED_DOCUMENTS = 32;

interface Latest<T> extends Envelope<T | null> {
  etag: string | null;
  /** True if `data` was just rebuilt and has not been stored yet. */
  isRebuilt?: boolean;
}

const MISSING: Latest<never> = { etag: null, revision: 0, writes: [], data: null };

export function openStore(blobs: Blobs, { onWrite, onDamage }: Listeners = {}): Store {
  // The copy of each document that this store last read or wrote. An update first tries its change on that copy,
  // which saves a read. The write is conditional, so a copy that is out of date does no harm.
  const lastSeen = new Map<string, Latest<unknown>>();

  function remember(key: string, copy: Latest<unknown>): void {
    lastSeen.delete(key);
    lastSeen.set(key, copy);
    const [oldest = key] = lastSeen.keys();
    if (lastSeen.size > REMEMBERED_DOCUMENTS) lastSeen.delete(oldest);
  }

  async function latest<T>(doc: Doc<T> | Derived<T>): Promise<Latest<T>> {
    let blob: Awaited<ReturnType<Blobs['get']>> = null;
    try {
      blob = await getUnlessLost(blobs, doc);
      if (blob) return { ...decode(doc, blob.text), etag: blob.etag };
    } catch (error) {
      if (!isDamaged(error)) throw error;
      if (!('rebuild' in doc)) {
        onDamage?.(doc.key);
        throw error;
      }
      logFailure('storage.rebuild', error);
    }
    const data = 'rebuild' in doc ? await doc.rebuild() : null;
    return { etag: blob?.etag ?? null, revision: 0, writes: [], data, isRebuilt: data !== null };
  }

  async function updateWithResult<T, Result>(
    doc: Doc<T> | Derived<T>,
    change: Change<T, Result>,
    { backsOffOnConflict = true, isLikelyNew = false }: UpdateOptions = {},
  ): Promise<Result> {
    const deadline = Date.now() + RETRY_FOR_MS;
    const tries: { id: string; revision: number; finish(): Result }[] = [];
    const failures: unknown[] = [];
    let conflicts = 0;

    // The cast is safe because a key always holds the same kind of document.
    let assumed = (lastSeen.get(doc.key) as Latest<T> | undefined) ?? (isLikelyNew ? MISSING : undefined);
    // If `change` throws or changes nothing, no conditional write would reveal that the assumed copy is out
    // of date. So read the document afresh in that case.
    if (assumed && !wouldWrite(change, assumed.data)) assumed = undefined;

    for (; ; assumed = undefined) {
      const startedAt = Date.now();
      const current: Latest<T> = assumed ?? (await latest(doc));
      if (!current.isRebuilt) remember(doc.key, current);

      // An earlier try may have succeeded even if it reported a conflict, as when the request was sent twice.
      const landed = tries.find(({ id }) => current.writes.includes(id));
      if (landed) return landed.finish();
      if (failures.length >= MAX_FAILURES) throw writesFail(doc, failures.at(-1));
      const tooFarBehind = current.revision - (tries.at(-1)?.revision ?? Infinity) >= REMEMBERED_WRITES;
      if (tooFarBehind) throw busyRefusal();

      const { next, result } = change(current.data, conflicts);
      if (next === current.data && !current.isRebuilt) return result;
      // Out of time. At most one failed write is put down to load and reported as "busy", which the browser
      // retries. More than one suggests an outage, which is reported as a storage failure.
      if (tries.length > 0 && Date.now() > deadline)
        throw failures.length > 1 ? writesFail(doc, failures.at(-1)) : busyRefusal();

      const id = newId().slice(0, 10);
      const writes = [...current.writes, id].slice(-REMEMBERED_WRITES);
      const envelope = { revision: current.revision + 1, writes, data: next };
      const finish = (): Result => {
        onWrite?.(doc.key, current.isRebuilt ? null : current.data, next);
        return result;
      };
      const outcome = await blobs.put(doc.key, encode(doc, envelope), current.etag);
      if (outcome.kind === 'written') {
        remember(doc.key, { ...envelope, etag: outcome.etag });
        // Record that the document exists, so that its loss can be detected. If this fails, housekeeping (the
        // shop's periodic scheduled run) or the next backup writes the marker.
        if (doc.blank && !current.etag) await logIfFails('storage.marker', markAsCreated(blobs, doc.key));
        return finish();
      }

      // If this try only assumed that the document was new, its revision says nothing about the stored one.
      // Infinity keeps it from triggering `tooFarBehind`.
      tries.push({ id, revision: assumed === MISSING ? Infinity : envelope.revision, finish });
      if (outcome.kind === 'failed') await backOff(failures.push(outcome.error));
      else if (assumed !== MISSING) conflicts++;
      // Back off only after real contention. A conflict on the `assumed` copy may just mean that the copy was
      // stale.
      if (outcome.kind === 'conflict' && !assumed && backsOffOnConflict)
        await backOffAfterConflict(conflicts, Date.now() - startedAt, deadline);
    }
  }

  // A read is an update that changes nothing. It writes only if it had to rebuild the document.
  const read: Store['read'] = (doc) =>
    updateWithResult(doc, (current) => ({ next: current, result: current }));

  return {
    read,
    updateWithResult,
    list: async (prefix) => (await blobs.list(prefix)).map(({ key }) => key),
    delete(key) {
      lastSeen.delete(key);
      return blobs.delete(key);
    },
    preload: async (...docs) => void (await Promise.allSettled(docs.map(read))),
    update: (doc, change) =>
      updateWithResult(doc, (current) => {
        const next = change(current);
        return { next, result: next };
      }),
    create: (doc, data) =>
      updateWithResult(doc, (stored) => ({ next: stored ?? data, result: stored ?? data }), {
        backsOffOnConflict: false,
        isLikelyNew: true,
      }),
  };
}

function wouldWrite<T>(change: Change<T, unknown>, data: T | null): boolean {
  try {
    return change(data, 0).next !== data;
  } catch {
    return false;
  }
}

/**
 * Waits a random time after a write conflict. A document accepts one write per round trip however many
 * writers try, and more writers only slow the trips. So the wait is measured in round trips: the slower
 * storage gets, the fewer writers retry at once.
 */
function backOffAfterConflict(tries: number, roundTripMs: number, deadline: number): Promise<void> {
  const waitMs = Math.random() * roundTripMs * Math.min(4 ** tries, 32);
  return sleep(Math.max(0, Math.min(waitMs, deadline - Date.now())));
}

function writesFail({ key }: Doc<unknown>, cause: unknown): Refusal {
  return storageRefusal(new Error(`Writes to ${key} keep failing`, { cause }));
}
