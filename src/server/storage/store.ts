import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../domain/refusal.ts';
import { newId } from '../platform/ids.ts';
import { logFailure } from '../platform/log.ts';
import { backOff, MAX_FAILURES, RETRY_FOR_MS, storageDown, type Blobs } from './blobs.ts';
import { decode, encode, isDamaged, type Doc, type Envelope } from './format.ts';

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

export interface Store extends Pick<Blobs, 'list' | 'delete'> {
  /**
   * Reads a document, or gives null if it does not exist. Throws UnreadableDocument if it cannot be decoded.
   */
  read<T>(doc: Doc<T> | Derived<T>): Promise<T | null>;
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

const REMEMBERED_WRITES = 200;

interface Latest<T> extends Envelope<T | null> {
  etag: string | null;
  /** True if `data` was just rebuilt and has not been stored yet. */
  isRebuilt?: boolean;
}

const MISSING: Latest<never> = { etag: null, revision: 0, writes: [], data: null };

export function openStore(blobs: Blobs, onWrite: WriteListener = () => undefined): Store {
  async function latest<T>(doc: Doc<T> | Derived<T>): Promise<Latest<T>> {
    const blob = await blobs.get(doc.key);
    try {
      if (blob) return { ...decode(doc, blob.text), etag: blob.etag };
    } catch (error) {
      if (!('rebuild' in doc && isDamaged(error))) throw error;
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

    for (;;) {
      const startedAt = Date.now();
      const current: Latest<T> = isLikelyNew && tries.length === 0 ? MISSING : await latest(doc);

      // An earlier try may have succeeded even if it reported a conflict, as when the request was sent twice.
      const landed = tries.find(({ id }) => current.writes.includes(id));
      if (landed) return landed.finish();
      if (failures.length >= MAX_FAILURES) throw writesFail(doc, failures.at(-1));
      const tooFarBehind = current.revision - (tries.at(-1)?.revision ?? Infinity) >= REMEMBERED_WRITES;
      if (tooFarBehind) throw busyRefusal();

      const { next, result } = change(current.data, tries.length - failures.length);
      if (next === current.data && !current.isRebuilt) return result;
      // One failed write may be due to load. More mean an outage, which the browser must not retry as "busy".
      if (tries.length > 0 && Date.now() > deadline)
        throw failures.length > 1 ? writesFail(doc, failures.at(-1)) : busyRefusal();

      const id = newId().slice(0, 10);
      const revision = current.revision + 1;
      const writes = [...current.writes, id].slice(-REMEMBERED_WRITES);
      const finish = (): Result => {
        onWrite(doc.key, current.isRebuilt ? null : current.data, next);
        return result;
      };
      const outcome = await blobs.put(doc.key, encode(doc, { revision, writes, data: next }), current.etag);
      if (outcome === 'written') return finish();

      tries.push({ id, revision, finish });
      if (outcome !== 'conflict') await backOff(failures.push(outcome.error));
      else if (backsOffOnConflict) await backOffAfterConflict(tries.length, Date.now() - startedAt, deadline);
    }
  }

  return {
    list: blobs.list,
    delete: blobs.delete,
    updateWithResult,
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
    // An update that changes nothing writes nothing, unless it had to rebuild the document.
    read: (doc) => updateWithResult(doc, (current) => ({ next: current, result: current })),
  };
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
  return storageDown(new Error(`Writes to ${key} keep failing`, { cause }));
}

export function busyRefusal(): Refusal {
  return new Refusal('busy', 'The shop is very busy. Please try again in a moment.', {
    retryAfterSeconds: 1,
  });
}
