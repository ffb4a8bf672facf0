import { addDays, formatDay, type Day } from '../../domain/dates.ts';
import { refuseCell, type Cell } from './columns.ts';

/**
 * Whether the month or the day comes first in a file's dates, such as 3/4/2026. Null if the dates do not
 * settle it, or contradict each other.
 */
export type DayOrder = 'month' | 'day' | null;

const IN_FIGURES = /^(\d+)[-/.](\d+)[-/.](\d+)/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const IN_WORDS =
  /^(?:[a-z]+day,? )?(?:(\d\d?)[ -]([a-z]{3,9})\.?,?|([a-z]{3,9})\.? (\d\d?),?)[ -](\d{4}|\d\d)\b/i;

export function findDayOrder(dates: readonly Cell[]): DayOrder {
  const pairs = dates.flatMap(({ text }) => {
    const [, a = '', b = ''] = IN_FIGURES.exec(text) ?? [];
    return a && a.length < 4 ? [[Number(a), Number(b)] as const] : [];
  });
  const isDayFirst = pairs.some(([a]) => a > 12);
  if (isDayFirst === pairs.some(([, b]) => b > 12)) return null;
  return isDayFirst ? 'day' : 'month';
}

/**
 * Reads a date such as 2026-03-25, 3/25/26, 25.03.2026 or March 25, 2026, ignoring any time after it. Null
 * for a blank cell.
 */
export function readDay(cell: Cell, order: DayOrder = null): Day | null {
  if (cell.text === '') return null;
  const days = possibleDates(cell.text, order).map(([year = '', ...rest]) =>
    [year.length === 2 ? `20${year}` : year, ...rest.map((part) => part.padStart(2, '0'))].join('-'),
  );
  const [day, otherDay] = new Set(
    days.filter((each) => /^\d{4}-\d\d-\d\d$/.test(each) && Date.parse(each) && addDays(each, 0) === each),
  );
  if (otherDay) refuseCell(cell, `could be ${day} or ${otherDay}. Write it as one of those`);
  return day ?? refuseCell(cell, 'is not a date such as 2026-03-31');
}

/** The possible meanings of a date, each as [year, month, day]. There are two if the order is unknown. */
function possibleDates(text: string, order: DayOrder): string[][] {
  const [, dayBefore, name, monthBefore = '', dayAfter = '', year] = IN_WORDS.exec(text) ?? [];
  if (year)
    return [
      [
        year,
        String(MONTHS.indexOf((name ?? monthBefore).slice(0, 3).toLowerCase()) + 1),
        dayBefore ?? dayAfter,
      ],
    ];
  const [, a = '', b = '', c = ''] = IN_FIGURES.exec(text) ?? [];
  if (a.length === 4) return [[a, b, c]];
  return [...(order === 'day' ? [] : [[c, a, b]]), ...(order === 'month' ? [] : [[c, b, a]])];
}

/**
 * Reads a date and time as a timestamp, in UTC unless the cell gives an offset. A date with no time is taken
 * as noon, which falls on the same day in nearly every time zone.
 */
export function readMoment(cell: Cell, order: DayOrder): number | null {
  const day = readDay(cell, order);
  if (!day) return null;
  const [, clock = '12:00', half = '', offset = ''] =
    /(\d\d?:\d\d(?::\d\d)?)(?:\.\d+)?\s*([ap]m)?\s*(?:UTC|GMT)?([+-]\d\d:?\d\d)?/i.exec(cell.text) ?? [];
  const moment = Date.parse(`${formatDay(day)} ${clock} ${half} GMT${offset}`);
  return Number.isNaN(moment) ? refuseCell(cell, 'has a time that no clock shows') : moment;
}
