import { MINUTE } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { countOf } from '../../../domain/words.ts';
import { idFor } from '../../platform/ids.ts';
import type { Shop } from '../../shop.ts';
import { resetIfDamaged } from '../../storage/derived.ts';
import { documents } from '../../storage/documents.ts';
import type { Derived } from '../../storage/store.ts';

/** Allows each client at most `times` requests in `minutes` minutes. */
export interface RateLimit {
  name: string;
  times: number;
  minutes: number;
}

type Counters = Record<string, { count: number; until: number }>;

/**
 * Counts one request against this client's limit, or refuses if the limit is reached. When `costs` is false
 * the count does not rise, but the write still happens, so the request is ordered among concurrent ones.
 */
export async function countAgainstLimit(
  shop: Shop,
  limit: RateLimit,
  client: string,
  costs = true,
): Promise<void> {
  const { id, doc } = counterOf(limit, client);
  await shop.store.update(doc, (stored) => {
    const counters = unexpiredCounters(stored, shop.now());
    const counter = counters[id] ?? { count: 0, until: shop.now() + limit.minutes * MINUTE };
    refuseIfOverLimit(counter, limit, shop.now());
    return costs ? { ...counters, [id]: { ...counter, count: counter.count + 1 } } : counters;
  });
}

/**
 * Refuses if this client's limit is reached. Otherwise runs `work` and writes the counter in parallel, which saves a
 * round trip. If that write finds that concurrent requests have used up the limit, calls `undo` and refuses.
 */
export async function countAlongside<T>(
  shop: Shop,
  limit: RateLimit,
  client: string,
  work: () => Promise<T>,
  undo: (done: T) => Promise<void>,
): Promise<T> {
  await requireWithinLimit(shop, limit, client);
  const counting = countAgainstLimit(shop, limit, client).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'too_many_requests') return error;
    throw error;
  });
  // If the counter cannot be written, `defer` logs the error. The request still succeeds, since its work is done.
  shop.defer('rate-limit', counting);
  const [done, refusal] = await Promise.all([work(), counting.catch(() => null)]);
  if (!refusal) return done;
  await undo(done);
  throw refusal;
}

/**
 * Refuses if this client's limit is reached, and otherwise counts the request without waiting for the write.
 * Requests that arrive together can all pass, so use it only where that does no harm.
 */
export async function countAfterChecking(shop: Shop, limit: RateLimit, client: string): Promise<void> {
  await requireWithinLimit(shop, limit, client);
  shop.defer('rate-limit', countAgainstLimit(shop, limit, client));
}

async function requireWithinLimit(shop: Shop, limit: RateLimit, client: string): Promise<void> {
  const { id, doc } = counterOf(limit, client);
  const counter = unexpiredCounters(await shop.store.read(doc), shop.now())[id];
  if (counter) refuseIfOverLimit(counter, limit, shop.now());
}

/**
 * The id of a client's counter, and the document that holds it. All counters share 4,096 documents, and each
 * write drops the expired ones, so no clean-up job is needed.
 */
function counterOf(limit: RateLimit, client: string): { id: string; doc: Derived<Counters> } {
  const id = idFor(`${limit.name} ${client}`).slice(0, 16);
  return { id, doc: resetIfDamaged(documents.counters(id.slice(0, 3))) };
}

function unexpiredCounters(counters: Counters | null, now: number): Counters {
  return Object.fromEntries(Object.entries(counters ?? {}).filter(([, { until }]) => until > now));
}

function refuseIfOverLimit({ count, until }: Counters[string], limit: RateLimit, now: number): void {
  if (count < limit.times) return;
  const wait = countOf(Math.ceil((until - now) / MINUTE), 'minute');
  throw new Refusal('too_many_requests', `Too many tries from your network. Please try again in ${wait}.`, {
    retryAfterSeconds: Math.ceil((until - now) / 1000),
  });
}
