import { MINUTE } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { countOf } from '../../../domain/words.ts';
import { idFor } from '../../platform/ids.ts';
import type { Shop } from '../../shop.ts';
import { disposable } from '../../storage/derived.ts';
import { documents } from '../../storage/documents.ts';
import type { Derived } from '../../storage/store.ts';

/** At most `times` in `minutes`, for each client. */
export interface RateLimit {
  name: string;
  times: number;
  minutes: number;
}

type Counters = Record<string, { count: number; until: number }>;

/**
 * Counts one more for this client, or refuses if it has had its share. A try that `costs` nothing is written all the
 * same, so that it takes its turn among the others.
 */
export async function countAgainstLimit(
  shop: Shop,
  limit: RateLimit,
  client: string,
  costs = true,
): Promise<void> {
  const { id, doc } = counterOf(limit, client);
  await shop.store.update(doc, (stored) => {
    const counters = running(stored, shop.now());
    const counter = counters[id] ?? { count: 0, until: shop.now() + limit.minutes * MINUTE };
    refuseIfSpent(counter, limit, shop.now());
    return costs ? { ...counters, [id]: { ...counter, count: counter.count + 1 } } : counters;
  });
}

/** Counters share 4,096 documents, which each write prunes: so they need no sweep and cannot pile up. */
function counterOf(limit: RateLimit, client: string): { id: string; doc: Derived<Counters> } {
  const id = idFor(`${limit.name} ${client}`).slice(0, 16);
  return { id, doc: disposable(documents.counters(id.slice(0, 3))) };
}

function running(counters: Counters | null, now: number): Counters {
  return Object.fromEntries(Object.entries(counters ?? {}).filter(([, { until }]) => until > now));
}

function refuseIfSpent({ count, until }: Counters[string], limit: RateLimit, now: number): void {
  if (count < limit.times) return;
  const wait = countOf(Math.ceil((until - now) / MINUTE), 'minute');
  throw new Refusal('too_many_requests', `Too many tries from your network. Please try again in ${wait}.`, {
    retryAfterSeconds: Math.ceil((until - now) / 1000),
  });
}
