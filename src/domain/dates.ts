export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A date on the calendar, "2026-12-01", which belongs to no time zone. */
export type Day = string;

/** The date that a calendar in `timeZone` shows at that moment. */
export function dayOf(moment: number, timeZone: string): Day {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(moment);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** Skips weekends. It knows no holidays. */
export function addBusinessDays(day: Day, days: number): Day {
  if (days === 0) return day;
  const next = addDays(day, 1);
  return addBusinessDays(next, new Date(next).getUTCDay() % 6 === 0 ? days : days - 1);
}

/** "December 1, 2026" */
export function formatDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
}

/** "Dec 1, 2026, 4:05 PM" */
export function formatMoment(moment: number, timeZone: string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone });
}
