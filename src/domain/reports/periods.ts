import { addDays, type Day, DAY, monthOf } from '../dates.ts';
import { type Cents, sum } from '../money.ts';
import type { Range } from './report.ts';

/** The longest range, in days, that is charted with a bar per day. A longer one gets a bar per month. */
const MAX_DAILY_BARS = 92;

/** The preset date ranges of the reports, keyed by their labels. */
export function presetRanges(
  today: Day,
): Record<'This month' | 'Last month' | 'This year' | 'Last year', Range> {
  const year = Number(today.slice(0, 4));
  const lastMonthsEnd = addDays(firstOfMonth(today), -1);
  return {
    'This month': { from: firstOfMonth(today), to: today },
    'Last month': { from: firstOfMonth(lastMonthsEnd), to: lastMonthsEnd },
    'This year': { from: `${year}-01-01`, to: today },
    'Last year': { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
  };
}

/**
 * The bars of the sales chart: net sales per day, or per month (such as "2026-03") for a long range. Periods
 * without sales are included. `days` must be sorted oldest first.
 */
export function barsOf(
  { from, to }: Range,
  days: readonly { day: Day; net: Cents }[],
): { period: string; net: Cents }[] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  const periods =
    length <= MAX_DAILY_BARS
      ? Array.from({ length }, (_, index) => addDays(from, index))
      : monthsBetween(days[0]?.day ?? to, days.at(-1)?.day ?? to);
  return periods.map((period) => ({
    period,
    net: sum(days.filter(({ day }) => day.startsWith(period)).map(({ net }) => net)),
  }));
}

function firstOfMonth(day: Day): Day {
  return `${monthOf(day)}-01`;
}

function monthsBetween(first: Day, last: Day): string[] {
  const months = [monthOf(first)];
  while (months.at(-1) !== monthOf(last)) months.push(monthOf(addDays(`${months.at(-1)}-01`, 31)));
  return months;
}
