// The admin's list of orders: rows in volumes by serial, and one catalogue of those volumes.
import type { Day } from '../../domain/dates.ts';
import { sum } from '../../domain/money.ts';
import type { OrderRow, VolumeSummary } from '../../domain/orders/order-index.stored.ts';
import {
  ORDER_FILTERS,
  type OrderFilter,
  rowOf,
  salesIn,
  summaryOf,
} from '../../domain/orders/order-index.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { fold } from '../../domain/words.ts';
import type { Shop } from '../shop.ts';
import { docs } from '../storage/documents.ts';

const ROWS_PER_VOLUME = 250;
const ROWS_PER_PAGE = 25;

export interface OrderQuery {
  filter: OrderFilter;
  search: string;
  /** The serial after which the page starts. */
  before?: number | undefined;
}

export interface OrderPage {
  rows: OrderRow[];
  /** The `before` of the next page, if there is one. */
  next: number | null;
  today: Day;
  sales: Record<'today' | 'month', ReturnType<typeof salesIn>>;
  counts: VolumeSummary['counts'];
}

export function volumeOf(serial: number): number {
  return Math.floor(serial / ROWS_PER_VOLUME);
}

/** Safe to repeat, and an older copy of an order never replaces a newer. */
export async function listOrder(shop: Shop, order: Order): Promise<void> {
  const [row, volume] = [rowOf(order, shop.settings.timeZone), volumeOf(order.serial)];
  const rows = await shop.store.update(docs.orderVolume(volume), (stored) =>
    stored?.some(({ serial, version }) => serial === row.serial && version >= row.version)
      ? stored
      : [...(stored ?? []).filter(({ serial }) => serial !== row.serial), row].sort(
          (a, b) => b.serial - a.serial,
        ),
  );
  const summary = summaryOf(rows);
  await shop.store.update(docs.orderVolumes, (stored) =>
    (stored?.[volume]?.version ?? 0) >= summary.version ? stored : { ...stored, [volume]: summary },
  );
}

/** Newest first. Only a search may have to open every volume. */
export async function readOrderPage(
  shop: Shop,
  { filter, search, before = Infinity }: OrderQuery,
): Promise<OrderPage> {
  const volumes = await readVolumes(shop);
  const wanted = fold(search);
  const fits = (row: OrderRow): boolean =>
    row.serial < before &&
    ORDER_FILTERS[filter](row) &&
    fold(`${row.number} ${row.name} ${row.email}`).includes(wanted);

  const found: OrderRow[] = [];
  for (const { volume, counts } of volumes) {
    if (found.length > ROWS_PER_PAGE) break;
    if (counts[filter] === 0 || volume > volumeOf(before)) continue;
    found.push(...(await readRows(shop, volume)).filter(fits));
  }

  const rows = found.slice(0, ROWS_PER_PAGE);
  const today = shop.today();
  const count = (name: OrderFilter): number => sum(volumes.map(({ counts }) => counts[name]));
  return {
    rows,
    next: found.length > rows.length ? (rows.at(-1)?.serial ?? null) : null,
    today,
    sales: { today: salesIn(volumes, today), month: salesIn(volumes, today.slice(0, 7)) },
    counts: { all: count('all'), open: count('open'), attention: count('attention') },
  };
}

/** Newest first. `period` is how the day starts: "2026", "2026-03", or "" for all. */
export async function serialsIn(shop: Shop, period: string): Promise<number[]> {
  const volumes = (await readVolumes(shop)).filter((summary) => salesIn([summary], period).orders > 0);
  const rows = await Promise.all(volumes.map(({ volume }) => readRows(shop, volume)));
  return rows
    .flat()
    .filter(({ day }) => day.startsWith(period))
    .map(({ serial }) => serial);
}

async function readVolumes(shop: Shop): Promise<(VolumeSummary & { volume: number })[]> {
  const summaries = Object.entries((await shop.store.read(docs.orderVolumes)) ?? {});
  return summaries
    .map(([volume, summary]) => ({ ...summary, volume: Number(volume) }))
    .sort((a, b) => b.volume - a.volume);
}

async function readRows(shop: Shop, volume: number): Promise<OrderRow[]> {
  return (await shop.store.read(docs.orderVolume(volume))) ?? [];
}
