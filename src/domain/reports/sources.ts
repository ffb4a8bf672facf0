import { addDays, DAY, type Day } from '../dates.ts';
import { sum, type Cents } from '../money.ts';
import type { RowWithFigures } from '../orders/list/order-figures.ts';
import type { Source, Step, Traffic } from '../traffic/traffic.stored.ts';
import { addFigures, figuresByDay, isWithin, type Range } from './report.ts';

export interface Funnel {
  visits: number;
  bags: number;
  checkouts: number;
  orders: number;
  /** Paid, less refunds and chargebacks, as in the sales report. */
  revenue: Cents;
}

export interface SourceFigures extends Funnel {
  source: Source | null;
}

export interface Sources extends Range, Funnel {
  /** With the most revenue first. */
  rows: SourceFigures[];
  days: { day: Day; visits: number }[];
  remindersSent: number;
}

/** The period to compare `range` with: it has the same number of days, and ends the day before `range` starts. */
export function rangeBefore({ from, to }: Range): Range {
  return { from: addDays(from, -1 - (Date.parse(to) - Date.parse(from)) / DAY), to: addDays(from, -1) };
}

export function figuresBySource(
  orders: readonly RowWithFigures[],
  traffic: Traffic['days'],
  range: Range,
): Sources {
  const days = Object.entries(traffic).filter(([day]) => isWithin(range, day));
  const counted = days.flatMap(([, rows]) => rows);
  const count = (rows: typeof counted, step: Step): number =>
    sum(rows.map(({ counts }) => counts[step] ?? 0));
  function funnelOf(rows: typeof counted, sold: readonly RowWithFigures[]): Funnel {
    const figures = addFigures(figuresByDay(sold, range, new Map()));
    return {
      visits: count(rows, 'visit'),
      bags: count(rows, 'bag'),
      checkouts: count(rows, 'checkout'),
      orders: figures.orders,
      revenue: figures.net,
    };
  }

  const sources = new Map<string, Source | null>();
  function keyOf(source: Source | null = null): string {
    const key = JSON.stringify(source && [source.name, source.medium, source.campaign]);
    sources.set(key, source);
    return key;
  }
  const visits = Map.groupBy(counted, ({ source }) => keyOf(source));
  const sales = Map.groupBy(orders, ({ books }) => keyOf(books.source));
  return {
    ...range,
    ...funnelOf(counted, orders),
    rows: [...sources]
      .map(([key, source]) => ({ source, ...funnelOf(visits.get(key) ?? [], sales.get(key) ?? []) }))
      .filter(({ source, ...funnel }) => Object.values(funnel).some(Boolean))
      .sort((a, b) => b.revenue - a.revenue || b.visits - a.visits),
    days: days
      .map(([day, rows]) => ({ day, visits: count(rows, 'visit') }))
      .sort((a, b) => a.day.localeCompare(b.day)),
    remindersSent: count(counted, 'reminder'),
  };
}
