import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { Refusal } from '../../domain/refusal.ts';
import { newId } from '../platform/ids.ts';
import { backOff, type Blobs, MAX_FAILURES, PATIENCE_MS, storageDown } from './blobs.ts';

/** Where a stored document lives, and what it must look like. */
export interface Doc<T> {
  key: string;
  schema: z.ZodType<T>;
}

export interface Store extends Pick<Blobs, 'list' | 'delete'> {
  /** Null when it does not exist. One that exists and cannot be read is an error. */
  read<T>(doc: Doc<T>): Promise<T | null>;
  /**
   * Applies `change` to the latest version, exactly once, and returns what it made. `change` may be called
   * many times, so it must be pure. Returning what it was given writes nothing; throwing writes nothing.
   * When `update` itself fails, the write may still have landed.
   */
  update<T, Next extends T | null>(doc: Doc<T>, change: (current: T | null) => Next): Promise<Next>;
}

const FORMAT = 1;
const REMEMBERED_WRITES = 200;

const envelopeSchema = z.object({
  format: z.literal(FORMAT),
  /** Rises with each write. Etags are content hashes, so without it old content would get its old etag back. */
  revision: z.int(),
  /** The ids of the latest writes, by which a writer that lost its reply learns that it succeeded. */
  writes: z.array(z.string()),
  data: z.unknown(),
});

interface Version<T> {
  etag: string | null;
  revision: number;
  writes: string[];
  data: T | null;
}

export function openStore(blobs: Blobs): Store {
  async function latest<T>({ key, schema }: Doc<T>): Promise<Version<T>> {
    const blob = await blobs.get(key);
    if (!blob) return { etag: null, revision: 0, writes: [], data: null };
    try {
      const { revision, writes, data } = envelopeSchema.parse(JSON.parse(blob.text));
      return { etag: blob.etag, revision, writes, data: schema.parse(data) };
    } catch (cause) {
      throw new Error(`The stored document ${key} cannot be read`, { cause });
    }
  }

  async function update<T, Next extends T | null>(
    doc: Doc<T>,
    change: (current: T | null) => Next,
  ): Promise<Next> {
    const deadline = Date.now() + PATIENCE_MS;
    const tries: { id: string; revision: number; next: Next }[] = [];
    let failures = 0;

    for (;;) {
      const startedAt = Date.now();
      const current = await latest(doc);
      // Even a conflict may be our own write, landed and then resent.
      const landed = tries.find(({ id }) => current.writes.includes(id));
      if (landed) return landed.next;
      if (failures >= MAX_FAILURES) throw writesFail(doc);
      const tooFarBehind = current.revision - (tries.at(-1)?.revision ?? Infinity) >= REMEMBERED_WRITES;
      if (tooFarBehind) throw busy();

      const next = change(current.data);
      if (next === current.data) return next;
      // One failure may be the crowd's doing. More are an outage, which the page must not keep retrying as "busy".
      if (tries.length > 0 && Date.now() > deadline) throw failures > 1 ? writesFail(doc) : busy();

      const id = newId().slice(0, 10);
      const revision = current.revision + 1;
      const writes = [...current.writes, id].slice(-REMEMBERED_WRITES);
      const text = JSON.stringify({ format: FORMAT, revision, writes, data: doc.schema.parse(next) });
      const outcome = await blobs.put(doc.key, text, current.etag);
      if (outcome === 'written') return next;

      tries.push({ id, revision, next });
      if (outcome === 'unknown') await backOff(++failures);
      else await giveWay(tries.length, Date.now() - startedAt, deadline);
    }
  }

  return { read: async (doc) => (await latest(doc)).data, update, list: blobs.list, delete: blobs.delete };
}

/**
 * A document takes one write in each round trip however many try, and a crowd only makes the trips longer.
 * So the random wait is measured in round trips: the slower storage gets, the fewer come back at once.
 */
function giveWay(tries: number, roundTripMs: number, deadline: number): Promise<void> {
  const waitMs = Math.random() * roundTripMs * Math.min(4 ** tries, 32);
  return sleep(Math.max(0, Math.min(waitMs, deadline - Date.now())));
}

function writesFail({ key }: Doc<unknown>): Refusal {
  return storageDown(new Error(`Writes to ${key} keep failing`));
}

export function busy(): Refusal {
  return new Refusal('busy', 'The shop is very busy. Please try again in a moment.', {
    retryAfterSeconds: 1,
  });
}
