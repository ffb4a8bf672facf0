import { isSame } from '../same.ts';
import type { Hit, Source, Traffic } from './traffic.stored.ts';

export const NO_TRAFFIC: Traffic = { days: {}, added: [] };

/**
 * How many traffic sources are counted separately each day. The rest are counted together as `OTHERS`. There is a
 * limit because anybody can invent a source in a link's query string.
 */
export const SOURCES_A_DAY = 60;
const OTHERS: Source = { name: 'other', medium: '', campaign: '' };
const IDS_KEPT = 2000;

/** Adds hits to their month's counts. A hit that has been added already changes nothing. */
export function withHits(traffic: Traffic, hits: readonly Hit[]): Traffic {
  const known = new Set(traffic.added);
  const fresh = hits.filter(({ id }) => !known.has(id));
  if (fresh.length === 0) return traffic;
  const days = structuredClone(traffic.days);
  for (const { day, step, source: given } of fresh) {
    const rows = (days[day] ??= []);
    const rowOf = (source: Source | null): (typeof rows)[number] | undefined =>
      rows.find((row) => isSame(row.source, source));
    const source = !given || rowOf(given) || rows.length < SOURCES_A_DAY ? given : OTHERS;
    const row = rowOf(source) ?? { source, counts: {} };
    if (!rows.includes(row)) rows.push(row);
    row.counts[step] = (row.counts[step] ?? 0) + 1;
  }
  return { days, added: [...traffic.added, ...fresh.map(({ id }) => id)].slice(-IDS_KEPT) };
}
