// Counts hits (visits, bags, checkouts and reminders) without write contention. Each hit is stored as its own
// document, under a random slot number, and housekeeping later adds it to the month's counts. The number of slots
// is limited, so a flood cannot fill the storage: a hit whose slot is taken is lost.
import { monthOf } from '../../domain/dates.ts';
import { isWithin, type Range } from '../../domain/reports/report.ts';
import { isSame } from '../../domain/same.ts';
import { NO_TRAFFIC, withHits } from '../../domain/traffic/counts.ts';
import type { Hit, Source, Step, Traffic } from '../../domain/traffic/traffic.stored.ts';
import { inChunks } from '../../domain/lists.ts';
import { inBatches } from '../platform/batches.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';

const SLOTS = 200_000;
const HITS_AT_ONCE = 500;
const CALLS_AT_ONCE = 50;

export async function countHit(shop: Shop, step: Step, source: Source | null): Promise<void> {
  const id = newId().slice(0, 10);
  await shop.store.create(documents.hit(Number.parseInt(id, 16) % SLOTS), {
    id,
    day: shop.today(),
    step,
    source,
  });
}

/**
 * Sets the traffic source of an existing bag. A shopper who comes back through a link may buy without adding
 * anything to the bag, and the sale should still be credited to that link.
 */
export async function setBagSource({ store }: Shop, browserId: string, source: Source): Promise<void> {
  await store.update(documents.bag(browserId), (bag) =>
    bag && !isSame(bag.source, source) ? { ...bag, source } : bag,
  );
}

async function readHits({ store }: Shop, slots: string[]): Promise<Hit[]> {
  const hits = await inBatches(
    slots,
    (slot) => store.read(resetIfDamaged(documents.hit(slot))),
    CALLS_AT_ONCE,
  );
  return hits.filter((hit) => hit !== null);
}

const byMonth = (hits: Hit[]): Map<string, Hit[]> => Map.groupBy(hits, ({ day }) => monthOf(day));

export async function addToMonths({ store }: Shop, hits: Hit[]): Promise<void> {
  for (const [month, ofMonth] of byMonth(hits))
    await store.update(documents.traffic(month), (stored) => withHits(stored ?? NO_TRAFFIC, ofMonth));
}

/** Adds the stored hits to their months' counts, and deletes them. Safe to repeat or interrupt. */
export async function addUpHits(shop: Shop, signal: AbortSignal): Promise<void> {
  const { store } = shop;
  for (const slots of inChunks(await idsIn(store, documents.hit), HITS_AT_ONCE)) {
    if (signal.aborted) return;
    await addToMonths(shop, await readHits(shop, slots));
    await inBatches(slots, (slot) => store.delete(documents.hit(slot).key), CALLS_AT_ONCE);
  }
}

/**
 * The daily counts of every month that the range touches, including up to HITS_AT_ONCE hits that `addUpHits` has
 * not yet added.
 */
export async function readTraffic(shop: Shop, { from, to }: Range): Promise<Traffic['days']> {
  const { store } = shop;
  const [slots, stored] = await Promise.all([idsIn(store, documents.hit), idsIn(store, documents.traffic)]);
  const waiting = byMonth(await readHits(shop, slots.slice(0, HITS_AT_ONCE)));
  const months = [...new Set([...stored, ...waiting.keys()])].filter((month) =>
    isWithin({ from: monthOf(from), to }, month),
  );
  const days = await inBatches(months, async (month) => {
    const traffic = await readUnlessDamaged(store, documents.traffic(month));
    return withHits(traffic ?? NO_TRAFFIC, waiting.get(month) ?? []).days;
  });
  return Object.assign({}, ...days);
}
