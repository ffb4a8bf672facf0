import { MINUTE } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { countOf } from '../../../domain/words.ts';
import { idFor } from '../../platform/ids.ts';
import type { Shop } from '../../shop.ts';
import { docs } from '../../storage/documents.ts';

/** At most `times` in `minutes`, for each client. */
export interface RateLimit {
  name: string;
  times: number;
  minutes: number;
}

type Tallies = Record<string, { count: number; until: number }>;

/** Counts one more for this client, or refuses if it has had its share. */
export async function spend(shop: Shop, limit: RateLimit, client: string): Promise<void> {
  const { id, doc } = tallyOf(limit, client);
  await shop.store.update(doc, (stored) => {
    const tallies = running(stored, shop.now());
    const tally = tallies[id] ?? { count: 0, until: shop.now() + limit.minutes * MINUTE };
    refuseIfSpent(tally, limit, shop.now());
    return { ...tallies, [id]: { ...tally, count: tally.count + 1 } };
  });
}

/** Refuses a client that has had its share, and counts nothing. */
export async function requireUnspent(shop: Shop, limit: RateLimit, client: string): Promise<void> {
  const { id, doc } = tallyOf(limit, client);
  const tally = running(await shop.store.read(doc), shop.now())[id];
  if (tally) refuseIfSpent(tally, limit, shop.now());
}

/** Tallies share 4,096 documents, which each write prunes: so they need no sweep and cannot pile up. */
function tallyOf(limit: RateLimit, client: string): { id: string; doc: ReturnType<typeof docs.tallies> } {
  const id = idFor(`${limit.name} ${client}`).slice(0, 16);
  return { id, doc: docs.tallies(id.slice(0, 3)) };
}

function running(tallies: Tallies | null, now: number): Tallies {
  return Object.fromEntries(Object.entries(tallies ?? {}).filter(([, { until }]) => until > now));
}

function refuseIfSpent({ count, until }: Tallies[string], limit: RateLimit, now: number): void {
  if (count < limit.times) return;
  const wait = countOf(Math.ceil((until - now) / MINUTE), 'minute');
  throw new Refusal('too_many_requests', `Too many tries from your network. Please try again in ${wait}.`, {
    retryAfterSeconds: Math.ceil((until - now) / 1000),
  });
}
