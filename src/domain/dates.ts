export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A date on the calendar, "2026-12-01", which belongs to no time zone. */
export type Day = string;

/**
 * Caches one date formatter per time zone. A list of orders formats thousands of dates, and creating a formatter
 * takes far longer than using it.
 */
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The date that a calendar in `timeZone` shows at the timestamp `moment`. */
export function dayOf(moment: number, timeZone: string): Day {
  // The Swedish locale formats dates as YYYY-MM-DD.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(moment);
}

/** The local date and time in `timeZone` at the timestamp `moment`, such as "2026-12-01T16:05". */
export function toLocalDateTime(moment: number, timeZone: string): string {
  // The Swedish locale formats dates as YYYY-MM-DD HH:mm:ss.
  return new Date(moment).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T').slice(0, 16);
}

/**
 * Converts a local date and time in `timeZone` to a timestamp: the reverse of `toLocalDateTime`. It corrects its
 * guess twice, in case daylight saving begins or ends between the first guess and the answer.
 */
export function toTimestamp(clock: string, timeZone: string): number {
  const asUtc = (shown: string): number => Date.parse(`${shown}Z`);
  const closer = (guess: number): number => guess + asUtc(clock) - asUtc(toLocalDateTime(guess, timeZone));
  return closer(closer(asUtc(clock)));
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** Adds days, skipping Saturdays and Sundays. Public holidays count as business days. */
export function addBusinessDays(day: Day, days: number): Day {
  const isWeekend = (each: Day): boolean => [0, 6].includes(new Date(each).getUTCDay());
  if (days <= 0 && !isWeekend(day)) return day;
  const next = addDays(day, 1);
  return addBusinessDays(next, isWeekend(next) ? days : days - 1);
}

/** Formats a day as "December 1, 2026". */
export function formatDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
}

/** Formats a day as "Dec 1, 2026", for a row of a list. */
export function formatShortDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}

/** Formats a time as "Dec 1, 2026, 4:05 PM". */
export function formatMoment(moment: number, timeZone: string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** Formats a time as "Friday, December 4 at 10:00 AM MST". */
export function formatDayAndTime(moment: number, timeZone: string): string {
  const day = new Date(moment).toLocaleString('en-US', {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    timeZone,
  });
  const time = new Date(moment).toLocaleString('en-US', {
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
  // JavaScript engines put different kinds of space before "AM", so make it an ordinary one.
  return `${day} at ${time.replace(/\s/g, ' ')}`;
}

/** The minutes from `now` to `moment`, rounded up, and at least 1. */
export function minutesUntil(moment: number, now: number): number {
  return Math.max(1, Math.ceil((moment - now) / MINUTE));
}

export function latestOf(day: Day, other: Day | null): Day {
  return other && other > day ? other : day;
}

/** A day's month, such as "2026-03". */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}
